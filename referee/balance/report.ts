/** Turns a sample into the lab's report. */
import { distinct, estimatorFor } from './evidence.js';
import { isScored } from './experiments/lab.js';
import { EXPERIMENTS } from './experiments/results.js';
import { fairnessOf } from './fairness.js';
import type { BalanceReport, Findings, Habit, Usage } from './findings.js';
import { countOf, isFinished, type Finished, type GameRecord, type Sample } from './record.js';
import { asShare, difference, Estimator, headToHead, sum, type Mean, type Rate } from './statistics.js';
import { strategiesOf } from './strategies.js';
import { withVerdicts } from './verdicts.js';

/** The strategies that a report keeps besides the dominant ones. */
const STRATEGIES_KEPT = 20;
const FEWEST_GAMES_OF_STRATEGY = 5;

function advantageOf(finished: readonly Finished[], seats: number, estimator: Estimator): Mean | null {
  const edges = finished.flatMap(({ starter, outcome: { winners } }) => {
    if (starter === null) return [];
    const own = Number(winners.includes(starter));
    return [own - (winners.length - own) / (seats - 1)];
  });
  return edges.length === 0 ? null : asShare(estimator.mean(edges), -1);
}

/** A bot with several seats in one game has no more evidence than with one, so each game counts once. */
function winsOf(bot: string, finished: readonly Finished[], hasChance: boolean): Rate {
  const games = finished.filter(({ bots }) => bots.includes(bot));
  const places = games.flatMap(({ bots, outcome }) =>
    bots.flatMap((name, seat) => (name === bot ? [outcome.winners.includes(seat)] : [])),
  );
  const { weight } = estimatorFor(games, hasChance);
  return new Estimator((weight * games.length) / Math.max(1, places.length)).rate(places, Boolean);
}

function skillOf(records: readonly GameRecord[], { game, settings }: Sample): Findings['skill'] {
  const finished = records.filter(isFinished);
  if (finished.length === 0) return null;
  const [strong, weak] = settings.skill.map((bot) => winsOf(bot, finished, game.hasChance));
  return { strong, weak, edge: (game.isOneSide ? difference : headToHead)(strong, weak) };
}

function lengthOf(finished: readonly Finished[], estimator: Estimator): Findings['length'] {
  const rounds = finished.map((it) => it.rounds).sort((a, b) => a - b);
  return {
    ...estimator.mean(rounds),
    least: rounds[0] ?? 0,
    median: rounds[rounds.length >> 1] ?? 0,
    most: rounds.at(-1) ?? 0,
  };
}

function habitsOf(records: readonly GameRecord[], kinds: readonly string[], estimator: Estimator): Habit[] {
  return kinds.flatMap((name) => {
    const games = records.flatMap(({ habits }) => (Object.hasOwn(habits, name) ? [habits[name]] : []));
    if (games.length === 0) return [];
    const [taken, byChance] = [0, 1].map((part) => estimator.mean(games.map((shares) => shares[part])));
    return [{ name, taken: asShare(taken), byChance: byChance.mean }];
  });
}

function findingsOf(sample: Sample): Findings {
  const { game, settings, seats, options, known, records: all, cells, experiments } = sample;
  const records = all.filter(({ index }) => index < settings.games);
  const finished = records.filter(isFinished);
  const estimator = estimatorFor(finished, game.hasChance);
  const ofAll = estimatorFor(records, game.hasChance);
  const draws = estimator.rate(
    finished,
    ({ outcome }) => outcome.winners.length === 0 && !outcome.everyoneLost,
  );
  const deciding = records.filter(({ decisions }) => decisions > 0);
  const contested = finished.filter((it) => it.outcome.winners.length > 0 && it.midwayLeaders.length > 0);
  const hasLeads = finished.some((it) => it.midwayLeaders.length > 0);
  const usage = (key: 'actions' | 'pieces'): Usage[] =>
    known[key].map((name) => ({
      name,
      uses: sum(records.map((it) => countOf(it[key], name))),
      games: ofAll.rate(records, (it) => countOf(it[key], name) > 0),
    }));
  return {
    id: game.id,
    name: game.name,
    settings,
    options,
    isOneSide: game.isOneSide,
    payoff: game.payoff,
    isScored: isScored(game),
    training: sample.training,
    complete:
      (settings.mayStopShort || all.length === settings.games + settings.skillGames) &&
      (!settings.experiments || EXPERIMENTS.every((name) => name in experiments)),
    games: records.length,
    finished: finished.length,
    cutOff: records.length - finished.length,
    repeated: records.length - distinct(records),
    effectiveGames: Math.round(finished.length * estimator.weight),
    seats: seats.map((name, seat) => {
      const { count, rate, interval } = estimator.rate(finished, ({ outcome }) =>
        outcome.winners.includes(seat),
      );
      const score = game.bestScore && estimator.mean(finished.map(({ outcome }) => outcome.scores[seat]));
      return { name, wins: count, winRate: rate, winInterval: interval, score };
    }),
    drawRate: draws.rate,
    drawInterval: draws.interval,
    everyoneLost: estimator.rate(finished, ({ outcome }) => outcome.everyoneLost),
    fairness: fairnessOf(finished, sample, estimator),
    experiments,
    firstPlayerAdvantage: game.isOneSide ? null : advantageOf(finished, seats.length, estimator),
    bots: [...new Set(settings.bots)].map((name) => ({ name, wins: winsOf(name, finished, game.hasChance) })),
    length: lengthOf(finished, estimator),
    branching: ofAll.mean(deciding.map((it) => it.offered / it.decisions)),
    forcedShare: asShare(ofAll.mean(deciding.map((it) => it.forced / it.decisions))),
    leadChanges: hasLeads ? estimator.mean(finished.map((it) => it.leadChanges)) : null,
    comebacks:
      contested.length > 0
        ? estimator.rate(
            contested,
            (it) => !it.midwayLeaders.some((seat) => it.outcome.winners.includes(seat)),
          )
        : null,
    endings: known.endings.map((name) => ({
      name,
      games: estimator.rate(finished, (it) => it.outcome.ending === name),
    })),
    actions: usage('actions'),
    pieces: usage('pieces'),
    habits: habitsOf(records, known.actions, ofAll),
    strategies: strategiesOf(finished, known.actions, estimator, experiments.actions)
      .filter((it) => it.isDominant || it.with.of >= FEWEST_GAMES_OF_STRATEGY)
      .filter((it, i) => it.isDominant || i < STRATEGIES_KEPT),
    skill: skillOf(all.slice(records.length), sample),
    cells,
  };
}

export function balanceReport(sample: Sample): BalanceReport {
  return withVerdicts(findingsOf(sample));
}
