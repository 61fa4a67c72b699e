/** Whether any seat is favoured: by proof where one can be had, and otherwise by play at rising strengths. */
import type { Seat } from '../../../runtime/index.js';
import { cautiousZ, Estimator, sum, wilson, Z_95, type Interval } from '../statistics.js';
import { STRENGTHS, type Arena, type Trial } from './arena.js';
import { fairnessBy, proofOf } from './proof.js';
import { OPEN, type Fairness, type SeatStudy, type Strength } from './results.js';

/** All of these are edges, as shares of `Arena.unitOf`. */
const FAIR_WITHIN = 0.05;
/**
 * The edge that a seat must surely pass. It allows for the bots' own bias, which is small where luck blurs their
 * errors, larger where they would have to bluff, and largest where one good line can decide the game.
 */
const LEAST_EDGE = { luck: 0.02, simultaneous: 0.05, secrets: 0.1, certain: 0.15 };
/** Where nothing is left to luck, a favoured seat must also win with the weaker bot: in 6 games of 8, between two seats. */
const HANDICAP = { weak: 'level-2', strong: 'level-3', games: 8, edge: 0.24 };
const MOST_CUT_OFF = 0.05;
const FEWEST_DECIDED = 0.2;

class Series {
  readonly trials: Trial[] = [];

  constructor(
    private readonly arena: Arena,
    private readonly bots: readonly string[],
  ) {}

  playTo(size: number): this {
    const { arena, bots, trials } = this;
    while (trials.length < size) trials.push(arena.play(bots.join(), trials.length, bots));
    return this;
  }

  /** By seat, as shares of the unit. */
  edges(z: number): Interval[] {
    const unit = this.arena.unitOf(this.trials);
    return this.bots.map((_, seat) => {
      const [low, high] = this.interval(seat, z) ?? [-Infinity, Infinity];
      // Scores that were always level give no scale to judge by.
      return unit > 0 ? [low / unit, high / unit] : [-Infinity, Infinity];
    });
  }

  /** As a share of the unit. */
  meanEdge(seat: Seat, trials: readonly Trial[] = this.trials): number {
    return (
      sum(trials.map((it) => this.arena.edgeOf(it, seat))) / trials.length / this.arena.unitOf(this.trials)
    );
  }

  summary(): Strength {
    const { arena, bots } = this;
    const trials = arena.independent(this.trials);
    const even = arena.evenShare(trials);
    const seats = bots.map((_, seat) => {
      const interval = this.interval(seat, Z_95);
      const mean = even + sum(trials.map((it) => arena.edgeOf(it, seat))) / trials.length;
      return { mean, interval: interval && ([even + interval[0], even + interval[1]] as const) };
    });
    return { bots, games: trials.length, seats };
  }

  private interval(seat: Seat, z: number): Interval | null {
    const { arena } = this;
    const trials = arena.independent(this.trials);
    const edges = trials.map((it) => arena.edgeOf(it, seat));
    const { mean, interval } = new Estimator(1).mean(edges, z);
    if (arena.facts.payoff === 'score') return interval;
    const even = arena.evenShare(trials);
    const [low, high] = wilson(Math.min(1, Math.max(0, even + mean)), edges.length, z);
    return [low - even, high - even];
  }
}

/**
 * Even results between bots show little where one seat always moves first, since better play may turn that into a
 * win. They count where the seats always act together, chance picks who starts, or luck has a say and all get equal turns.
 */
function isEvenHanded({ facts, isCertain, seats }: Arena, trials: readonly Trial[]): boolean {
  const starters = new Set(trials.map(({ starter }) => starter));
  if ((starters.has(null) && starters.size === 1) || [...seats.keys()].every((seat) => starters.has(seat)))
    return true;
  return (
    facts.hasChance && !isCertain && trials.every(({ turns }) => turns.every((count) => count === turns[0]))
  );
}

function isEven(arena: Arena, series: Series, z: number): boolean {
  const { trials } = series;
  const shareOf = (holds: (trial: Trial) => boolean): number => trials.filter(holds).length / trials.length;
  return (
    isEvenHanded(arena, trials) &&
    shareOf(({ outcome }) => !outcome) <= MOST_CUT_OFF &&
    shareOf((trial) => arena.seats.some((_, seat) => arena.edgeOf(trial, seat) !== 0)) >= FEWEST_DECIDED &&
    series.edges(Z_95).every(([low, high]) => low >= -FAIR_WITHIN && high <= FAIR_WITHIN) &&
    series.edges(z).every(([low, high]) => low <= 0 && high >= 0)
  );
}

function tilt(favoured: Seat[], disfavoured: Seat[]): Fairness {
  return favoured.length + disfavoured.length > 0 ? { verdict: 'unfair', favoured, disfavoured } : OPEN;
}

/** What a series supports of the weaker bots' finding, and whether more games might support more. */
function judge(arena: Arena, series: Series, earlier?: Fairness): { found: Fairness; needsGames: boolean } {
  const { hasSecrets, hasSimultaneousPlay } = arena.game.meta;
  const hidden = hasSecrets ? 'secrets' : hasSimultaneousPlay ? 'simultaneous' : 'luck';
  const least = LEAST_EDGE[arena.isCertain ? 'certain' : hidden];
  const seats = [...arena.seats.keys()];
  // With two seats the two tests are one.
  const z = cautiousZ(seats.length === 2 ? 1 : seats.length);
  const edges = series.edges(z);
  const above = earlier?.favoured ?? seats;
  const below = earlier?.disfavoured ?? seats;
  // A random opening can throw away a seat's one good line, so the bots' own openings must agree.
  const own = series.trials.filter(({ hasRandomOpening }) => !hasRandomOpening);
  const found = tilt(
    above.filter((seat) => edges[seat][0] > least && series.meanEdge(seat, own) > least),
    below.filter((seat) => edges[seat][1] < -least && series.meanEdge(seat, own) < -least),
  );
  if (found.verdict === 'unfair') return { found, needsGames: false };
  const mayBeFair = earlier?.verdict !== 'unfair' && isEvenHanded(arena, series.trials);
  if (mayBeFair && isEven(arena, series, z))
    return { found: { ...OPEN, verdict: 'fair' }, needsGames: false };
  const likely = series.edges(Z_95);
  const mayLean = (seat: Seat, sign: number): boolean =>
    Math.max(...likely[seat].map((edge) => sign * edge)) > least &&
    (!arena.isCertain || sign * series.meanEdge(seat, own) > least / 2);
  const mayTilt = above.some((seat) => mayLean(seat, 1)) || below.some((seat) => mayLean(seat, -1));
  const isVaried = 4 * arena.independent(series.trials).length > series.trials.length;
  return { found: OPEN, needsGames: isVaried && (mayTilt || mayBeFair) };
}

/** Gives the seats that were behind the stronger bot, and keeps the findings that survive it. */
function handicapped(arena: Arena, last: Series, { favoured, disfavoured }: Fairness): [Series, Fairness] {
  const bots = arena.seats.map((_, seat) => (last.meanEdge(seat) > 0 ? HANDICAP.weak : HANDICAP.strong));
  const series = new Series(arena, bots).playTo(HANDICAP.games);
  return [
    series,
    tilt(
      favoured.filter((seat) => series.meanEdge(seat) > HANDICAP.edge),
      disfavoured.filter((seat) => series.meanEdge(seat) < -HANDICAP.edge),
    ),
  ];
}

export function studySeats(arena: Arena): SeatStudy {
  if (arena.facts.isOneSide) return { fairness: OPEN, proof: null, strengths: [], needsGames: false };
  const proof = proofOf(arena);
  if (proof)
    return { fairness: fairnessBy(proof, arena.facts.payoff), proof, strengths: [], needsGames: false };
  const looks = arena.looks();
  const played: Series[] = [];
  const conclude = (fairness: Fairness, needsGames: boolean): SeatStudy => ({
    fairness,
    proof: null,
    strengths: played.map((series) => series.summary()),
    needsGames,
  });
  if (looks.length === 0) return conclude(OPEN, true);

  let finding: Fairness | undefined;
  // The levels share one way of guessing, whose errors can tilt a game at every level. Random play has none of them.
  const { hasSecrets, hasSimultaneousPlay } = arena.game.meta;
  for (const bot of hasSecrets || hasSimultaneousPlay ? ['random', ...STRENGTHS] : STRENGTHS) {
    const series = new Series(
      arena,
      arena.seats.map(() => bot),
    );
    played.push(series);
    let judged = { found: OPEN, needsGames: true };
    for (const size of looks) if (judged.needsGames) judged = judge(arena, series.playTo(size), finding);
    if (judged.found.verdict === 'unclear') return conclude(OPEN, judged.needsGames);
    finding = judged.found;
  }
  if (!arena.isCertain || finding?.verdict !== 'unfair') return conclude(finding ?? OPEN, false);
  const [series, fairness] = handicapped(arena, played[played.length - 1], finding);
  played.push(series);
  return conclude(fairness, false);
}
