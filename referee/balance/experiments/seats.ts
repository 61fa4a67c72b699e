/** Whether any seat is favoured: by proof where one can be had, and otherwise by play at rising strengths. */
import { HALF_LEVELS } from '../../../bots/index.js';
import type { Study, Trial } from '../arena/tasks.js';
import { sum } from '../statistics.js';
import { Series, type Lab, type Time } from './lab.js';
import { isLevel, OPEN, type Fairness, type Proof, type SeatStudy, type Strength } from './results.js';
import { COST_OF_HALF_LEVEL, type Survey } from './survey.js';
import { Trend } from './trend.js';

const FIRST_LOOK = 16;
/** A mean score can rest on rare large results, which a few games would miss. */
const FIRST_LOOK_AT_SCORES = 64;
const FEWEST_DISTINCT = 0.9;
const UNTIMED_LEVELS = [1, 2];
/** A level is added while half of the time would hold this many of its games. Luck needs numbers more than skill. */
const GAMES_AT_TOP = { certain: 80, luck: 200 };
/** Each level gets this many times the time of the one below. */
const WEIGHT = { certain: 1.5, luck: 1 };
/** With a verdict in hand, play goes on until its figure is known this closely, or this share of the time is spent. */
const GOOD_ENOUGH = { doubt: { certain: 0.04, luck: 0.01 }, time: 0.4 };
/** Beside a proof, the trend is only a picture. */
const BESIDE_PROOF = { games: 64, untimedGames: 16, time: 0.15 };

function fairnessBy(proof: Proof, payoff: Proof['on']): Fairness {
  if (proof.on !== payoff) return OPEN;
  if (isLevel(proof)) return { ...OPEN, verdict: 'fair' };
  const winner = proof.value > 0 ? 0 : 1;
  return { verdict: 'unfair', favoured: [winner], disfavoured: [1 - winner] };
}

function summaryOf(lab: Lab, all: readonly Trial[]): Omit<Strength, 'bots'> {
  const trials = lab.independent(all);
  return {
    games: trials.length,
    seats: lab.seats.map((_, seat) => lab.resultOf(trials, () => seat)),
    draws: trials.filter(({ outcome }) => !outcome?.winners.length).length / Math.max(1, trials.length),
  };
}

function seriesOf(lab: Lab, bot: string): Series {
  let isVaried = !(lab.facts.isCertain && lab.isSearched);
  const series: Series = new Series((index) => {
    // Bots that search by values, or repeat their games, show only what one model makes of a few lines. Every other game
    // then opens at random.
    if (index % FIRST_LOOK === 0)
      isVaried &&= lab.independent(series.trials).length >= FEWEST_DISTINCT * series.trials.length;
    const opener =
      bot === 'random' ? undefined : lab.opener && (isVaried || index % 2 === 0 ? lab.opener : 'random');
    return { series: bot, bots: lab.table(bot), opener, countsLuck: bot !== 'random' };
  });
  return series;
}

/** Plays the first games of each level, as far up as the time allows. */
function* climb(lab: Lab, first: number, time: Time): Study<Series[]> {
  const whole = time.left;
  const ladder: Series[] = [];
  for (const level of lab.isTimed ? HALF_LEVELS : UNTIMED_LEVELS) {
    const needed =
      (ladder.at(-1)?.pace ?? 0) *
      COST_OF_HALF_LEVEL *
      GAMES_AT_TOP[lab.facts.isCertain ? 'certain' : 'luck'];
    if (ladder.length >= 2 && needed > whole / 2) break;
    ladder.push(seriesOf(lab, `level-${level}`));
    yield* ladder.at(-1)!.play(first, time.part(1 / 3));
  }
  return ladder;
}

/** The shortest win of a favoured seat among the strongest games, or else the shortest loss of a disfavoured one. */
function telling(lab: Lab, trials: readonly Trial[], { favoured, disfavoured }: Fairness): Trial | undefined {
  const shows = (trial: Trial): boolean =>
    favoured.length > 0
      ? favoured.some((seat) => lab.edgeOf(trial, seat) > 0)
      : disfavoured.some((seat) => lab.edgeOf(trial, seat) < 0);
  const own = trials.filter((trial) => shows(trial) && trial.match.opener !== 'random');
  return own.sort((a, b) => a.rounds - b.rounds).at(own.length >> 2);
}

export function* studySeats(
  lab: Lab,
  { rounds }: Survey,
  proof: Proof | null,
  given: Time,
): Study<SeatStudy> {
  const proved = proof && fairnessBy(proof, lab.facts.payoff);
  const most = Math.min(
    lab.mostGames(rounds),
    proof ? BESIDE_PROOF[lab.isTimed ? 'games' : 'untimedGames'] : Infinity,
  );
  const first = Math.min(
    proof ? Math.max(FIRST_LOOK, most) : Infinity,
    lab.isScored && !lab.facts.isCertain ? FIRST_LOOK_AT_SCORES : FIRST_LOOK,
  );
  if (lab.facts.isOneSide || most < first || (proof && lab.settings.games < first))
    return {
      fairness: proved ?? OPEN,
      proof,
      strengths: [],
      trends: [],
      overall: null,
      needsGames: !proof && !lab.facts.isOneSide,
    };
  const time = proof ? given.part(BESIDE_PROOF.time) : given;
  const early = time.part(GOOD_ENOUGH.time);
  const random = seriesOf(lab, 'random');
  yield* random.play(first, time.part(0.02));
  const ladder = yield* climb(lab, first, time);
  const { hasSecrets, hasSimultaneousPlay } = lab.game.meta;
  const weights = [
    hasSecrets || hasSimultaneousPlay ? 0.5 : 0.1,
    ...ladder.map((_, i) => WEIGHT[lab.facts.isCertain ? 'certain' : 'luck'] ** i),
  ];
  const all = [random, ...ladder];
  const trendNow = (): Trend =>
    new Trend(
      lab,
      random.trials,
      ladder.map(({ trials }) => trials),
    );
  const isSettled = (trend: Trend): boolean =>
    !proof &&
    (trend.fairness.verdict === 'unclear'
      ? !trend.needsGames || ladder.every((series) => lab.repeats(series))
      : !lab.isTimed ||
        early.left === 0 ||
        trend.doubt <= GOOD_ENOUGH.doubt[lab.facts.isCertain ? 'certain' : 'luck']);
  // Each round has twice the games and the time of the one before.
  for (
    let round = 0;
    time.left > 0 && all.some(({ size }) => size < most) && !isSettled(trendNow());
    round++
  ) {
    const slice = time.part(Math.min(1, 2 ** round / Math.max(1, 16 - 2 ** round)));
    for (const [i, series] of all.entries()) {
      const part = slice.part(weights[i] / sum(weights.slice(i)));
      const count = lab.isTimed
        ? Math.min(Math.ceil((1.5 * part.left) / series.pace), 8 * series.size)
        : series.size;
      yield* series.play(Math.min(count, most - series.size), part);
    }
  }
  const trend = trendNow();
  const fairness = proved ?? trend.fairness;
  const strongest = ladder.findLast(({ trials }) => trials.length > 0)?.trials ?? [];
  return {
    fairness,
    proof,
    strengths: all
      .filter(({ trials }) => trials.length > 0)
      .map(({ trials }) => ({ bots: trials[0].match.bots, ...summaryOf(lab, trials) })),
    trends: trend.levels.length < 2 ? [] : lab.seats.map((_, seat) => trend.directionOf(seat)),
    overall: trend.levels.length === 0 ? null : summaryOf(lab, trend.overall),
    needsGames: !proof && fairness.verdict === 'unclear' && trend.needsGames,
    ...(yield* lab.example(telling(lab, strongest, fairness))),
  };
}
