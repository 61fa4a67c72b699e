/** Judges the seats from how their results move as the bots get stronger. Edges are shares of `Lab.unitOf`. */
import type { Seat } from '../../../runtime/index.js';
import type { Trial } from '../arena/tasks.js';
import { cautiousZ, sum, Z_95 } from '../statistics.js';
import type { Lab } from './lab.js';
import { OPEN, type Fairness, type SeatStudy } from './results.js';

const FAIR_WITHIN = 0.05;
/**
 * The edge that a seat must have. It allows for the bots' own bias, which is small where luck blurs their errors, and
 * larger where they would have to bluff or, without luck, where one good line can decide the game.
 */
const LEAST_EDGE = { luck: 0.02, simultaneous: 0.05, secrets: 0.1, trained: 0.05, untrained: 0.15 };
/** A series is looked at several times, and from each level up. */
const LOOKS = 3;
/** One-sided, at 90% and at 95%. */
const [Z_LIKELY, Z_FALLING] = [1.282, 1.645];
/** Without luck, two models trained alike can differ by this much over the few lines that they play. */
const ONE_MODELS_ERROR = 0.2;
const FEWEST_GAMES = 8;
const MOST_CUT_OFF = 0.05;
const FEWEST_DECIDED = 0.2;

interface Edge {
  readonly mean: number;
  readonly low: number;
  readonly high: number;
}

export class Trend {
  /** The levels with enough games to count, the weakest first. */
  readonly levels: (readonly Trial[])[];
  private readonly unit: number;
  private readonly even: number;
  private readonly least: number;
  private readonly isHidden: boolean;

  constructor(
    private readonly lab: Lab,
    private readonly random: readonly Trial[],
    levels: readonly (readonly Trial[])[],
  ) {
    const { hasSecrets, hasSimultaneousPlay } = lab.game.meta;
    this.levels = levels
      .map((trials) => lab.independent(trials))
      .filter(({ length }) => length >= FEWEST_GAMES);
    this.unit = lab.unitOf(levels.flat());
    this.even = lab.evenShare(levels.flat());
    this.isHidden = hasSecrets || hasSimultaneousPlay;
    const sort = lab.facts.isCertain
      ? lab.isTrained
        ? 'trained'
        : 'untrained'
      : hasSecrets
        ? 'secrets'
        : hasSimultaneousPlay
          ? 'simultaneous'
          : 'luck';
    this.least = LEAST_EDGE[sort];
  }

  /** The games that a verdict quotes. Without luck the weakest level says little. */
  get overall(): Trial[] {
    return this.levels.slice(this.lab.facts.isCertain ? -2 : 0).flat();
  }

  get fairness(): Fairness {
    if (this.levels.length < 2 || this.unit === 0) return OPEN;
    const [favoured, disfavoured] = [1, -1].map((sign) =>
      [...this.lab.seats.keys()].filter((seat) => this.leans(seat, sign)),
    );
    if (favoured.length + disfavoured.length > 0) return { verdict: 'unfair', favoured, disfavoured };
    return this.isEven() ? { ...OPEN, verdict: 'fair' } : OPEN;
  }

  /** Whether more games might give a verdict. */
  get needsGames(): boolean {
    if (this.levels.length < 2) return true;
    const edges = this.lab.seats.map((_, seat) => this.edge(this.overall, seat, 1, Z_95));
    return this.isEvenHanded() || edges.some(({ low, high }) => high > this.least || low < -this.least);
  }

  /** The largest doubt about any seat. */
  get doubt(): number {
    return Math.max(
      ...this.lab.seats
        .map((_, seat) => this.edge(this.overall, seat, 1, Z_95))
        .map(({ low, high }) => (high - low) / 2),
    );
  }

  directionOf(seat: Seat): SeatStudy['trends'][number] {
    const { slope, error } = this.line(seat, 1);
    return Math.abs(slope) > Z_95 * error ? (slope > 0 ? 'rises' : 'falls') : 'steady';
  }

  private edge(trials: readonly Trial[], seat: Seat, sign: number, z: number): Edge {
    const { mean, interval } = this.lab.resultOf(trials, () => seat, z);
    const scaled = (result: number): number => (sign * (result - this.even)) / this.unit;
    const [low, high] =
      interval && this.unit > 0 ? interval.map(scaled).sort((a, b) => a - b) : [-Infinity, Infinity];
    return { mean: scaled(mean), low, high };
  }

  /** The weighted line through the levels' edges, with its value at a level past the strongest. */
  private line(seat: Seat, sign: number): { slope: number; error: number; beyond: number } {
    const points = this.levels.map((trials, x) => {
      const { mean, low, high } = this.edge(trials, seat, sign, Z_95);
      return { x, y: mean, weight: ((2 * Z_95) / Math.max(1e-6, high - low)) ** 2 };
    });
    const total = (of: (point: (typeof points)[number]) => number): number =>
      sum(points.map((it) => it.weight * of(it)));
    const [meanX, meanY] = [total(({ x }) => x), total(({ y }) => y)].map((value) => value / total(() => 1));
    const spread = total(({ x }) => (x - meanX) ** 2);
    const slope = total(({ x, y }) => (x - meanX) * (y - meanY)) / spread;
    return { slope, error: spread ** -0.5, beyond: meanY + slope * (points.length + 1 - meanX) };
  }

  /** Whether a seat is surely ahead, or with a sign of -1 behind, and stronger play does not take that away. */
  private leans(seat: Seat, sign: number): boolean {
    const { lab, levels, least } = this;
    const edgeIn = (trials: readonly Trial[], z: number): Edge => this.edge(trials, seat, sign, z);
    const z = cautiousZ(LOOKS * (lab.seats.length === 2 ? 1 : lab.seats.length));
    // Bots that guess, or play untrained without luck, err alike at every level, so they must pass the whole bar beyond doubt.
    const bar = this.isHidden || (lab.facts.isCertain && !lab.isTrained) ? least : 0;
    const pools = levels.map((_, from) => levels.slice(from).flat());
    const isSure = pools.map((pool) => edgeIn(pool, z)).some(({ mean, low }) => low > bar && mean >= least);
    const { slope, error, beyond } = this.line(seat, sign);
    if (
      !isSure ||
      edgeIn(levels.at(-1)!, Z_LIKELY).high < least ||
      (slope < -Z_FALLING * error && beyond < least)
    )
      return false;
    // The levels share one way of guessing, whose errors can tilt a game at every level. Random play has none of them.
    if (this.isHidden) return edgeIn(lab.independent(this.random), Z_95).low > least;
    if (!lab.facts.isCertain) return edgeIn(this.overall, Z_95).mean >= least;
    const { mean, low } = edgeIn(this.overall, Z_LIKELY);
    // A random opening can throw away a seat's one good line, so the bots' own openings must not say the opposite.
    const own = this.overall.filter(({ match }) => match.opener !== 'random');
    return (
      mean >= least &&
      low > 0 &&
      (own.length === 0 || edgeIn(own, Z_95).mean > -ONE_MODELS_ERROR) &&
      this.isDecisive(seat, sign)
    );
  }

  /** Where the better side wins under half of the games outright, best play may well be a draw. */
  private isDecisive(seat: Seat, sign: number): boolean {
    const { lab, overall, even } = this;
    if (lab.isScored) return true;
    const decided = overall.filter(({ outcome }) => outcome && outcome.winners.length > 0);
    const wins = decided.filter(({ outcome }) => outcome!.winners.includes(seat)).length;
    const [share, usual] = sign > 0 ? [wins, even] : [decided.length - wins, 1 - even];
    return share / overall.length > usual;
  }

  /**
   * Even results between bots show little where one seat always moves first, since better play may turn that into a
   * win. They count where the seats always act together, chance picks who starts, or luck has a say and all get equal turns.
   */
  private isEvenHanded(): boolean {
    const { facts, seats } = this.lab;
    const trials = this.levels.flat();
    const starters = new Set(trials.map(({ starter }) => starter));
    if ((starters.has(null) && starters.size === 1) || [...seats.keys()].every((seat) => starters.has(seat)))
      return true;
    return (
      facts.hasChance &&
      !facts.isCertain &&
      trials.every(({ turns }) => turns.every((count) => count === turns[0]))
    );
  }

  private isEven(): boolean {
    const { lab, overall, levels } = this;
    const shareOf = (holds: (trial: Trial) => boolean): number =>
      overall.filter(holds).length / overall.length;
    const isWithin = (seat: Seat): boolean => {
      const { mean, low, high } = this.edge(overall, seat, 1, Z_95);
      const top = this.edge(levels.at(-1)!, seat, 1, cautiousZ(lab.seats.length));
      return (
        low >= -FAIR_WITHIN &&
        high <= FAIR_WITHIN &&
        Math.abs(mean) < LEAST_EDGE.luck &&
        top.low <= FAIR_WITHIN / 2 &&
        top.high >= -FAIR_WITHIN / 2
      );
    };
    return (
      this.isEvenHanded() &&
      shareOf(({ outcome }) => !outcome) <= MOST_CUT_OFF &&
      shareOf((trial) => lab.seats.some((_, seat) => lab.edgeOf(trial, seat) !== 0)) >= FEWEST_DECIDED &&
      [...lab.seats.keys()].every(isWithin)
    );
  }
}
