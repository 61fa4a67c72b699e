/** What the experiments share: their time, their series of games, and how a result is counted. */
import type { Game, Seat } from '../../../runtime/index.js';
import type { Match, Results, Study, Task, Trial } from '../arena/tasks.js';
import { factsOf } from '../facts.js';
import { grouped } from '../grouped.js';
import type { Facts } from '../record.js';
import { seatNames, type LabSettings } from '../settings.js';
import { Estimator, sum, wilson, Z_95, type Mean } from '../statistics.js';

/** A stretch of the lab's clock, in milliseconds. A run that goes by games has one without end. */
export class Time {
  constructor(
    readonly now: () => number,
    readonly end: number,
  ) {}

  get left(): number {
    return this.end === Infinity ? Infinity : Math.max(0, this.end - this.now());
  }

  /** The next share of what is left. */
  part(share: number): Time {
    return this.end === Infinity ? this : new Time(this.now, this.now() + share * this.left);
  }
}

export function* perform<K extends Task['kind']>(
  tasks: readonly (Task & { kind: K })[],
  until: number,
): Study<Results[K][]> {
  const results = tasks.length === 0 ? [] : yield { tasks, until };
  return results.filter((result) => result !== undefined) as Results[K][];
}

export class Series {
  readonly trials: Trial[] = [];
  /** How many games have been asked for, of which some may have been dropped for time. */
  size = 0;
  private spent = 0;

  constructor(
    private readonly matchAt: (index: number) => Omit<Match, 'kind' | 'index'> & { index?: number },
  ) {}

  /** The time that a game has taken. */
  get pace(): number {
    return this.spent / Math.max(0.5, this.trials.length);
  }

  *play(count: number, time: Time): Study<void> {
    if (time.left === 0) return;
    const matches = Array.from({ length: Math.max(0, count) }, (): Match => {
      const index = this.size++;
      return { kind: 'match', index, ...this.matchAt(index) };
    });
    const start = time.now();
    for (const trial of yield* perform<'match'>(matches, time.end)) this.trials.push(trial);
    this.spent += time.now() - start;
  }

  /** Doubles the sample until it is enough, or there is no room for more. */
  *playUntil(first: number, most: number, time: Time, isEnough: () => boolean): Study<void> {
    for (let size = first; this.size < most && time.left > 0; size *= 2) {
      yield* this.play((1.5 * size < most ? size : most) - this.size, time);
      if (isEnough()) return;
    }
  }
}

/** A series of short games may be this many times as long as the run, as far as `ROUNDS_PER_GAME` for each allows. */
const MOST_EXTRA = 10;
const ROUNDS_PER_GAME = 150;
const FEWEST_EACH_WAY = 20;
const MOSTLY_REPEATS = 4;
const LONGEST_SERIES = 40_000;
/** How long a finding waits for the game that shows it. */
const EXAMPLE_MS = 4000;

/** Takes off the part of each result that its luck explains, as a control variate. Nothing if the games are too few to tell that part. */
function withoutLuck(edges: readonly number[], lucks: readonly number[]): number[] | undefined {
  const [meanEdge, meanLuck] = [edges, lucks].map((values) => sum(values) / values.length);
  const spread = sum(lucks.map((luck) => (luck - meanLuck) ** 2));
  const sides = [1, -1].map((sign) => edges.filter((edge) => sign * edge > sign * meanEdge).length);
  if (!(spread > 0) || Math.min(...sides) < FEWEST_EACH_WAY) return undefined;
  const slope = sum(edges.map((edge, i) => (edge - meanEdge) * (lucks[i] - meanLuck))) / spread;
  return edges.map((edge, i) => edge - slope * lucks[i]);
}

export class Lab {
  readonly facts: Facts;
  readonly seats: readonly string[];
  /** Results are scores, and not shares of the wins. */
  readonly isScored: boolean;

  constructor(
    readonly game: Game,
    readonly settings: LabSettings,
    readonly time: Time,
    /** A bot that is as quick as level 1 and makes no mistakes on purpose. Only a trained one can be that. */
    readonly quickBot?: string,
  ) {
    this.facts = factsOf(game, settings);
    this.seats = seatNames(game, settings);
    this.isScored = isScored(this.facts);
  }

  get isTrained(): boolean {
    return this.quickBot !== undefined;
  }

  /** Whether the bots search by learnt values, which leaves little to their own dice. */
  get isSearched(): boolean {
    return this.isTrained && this.quickBot !== 'level-1';
  }

  get isTimed(): boolean {
    return this.time.end < Infinity;
  }

  /** The most games in a series, where a game has so many rounds. */
  mostGames(rounds: number): number {
    if (this.isTimed) return LONGEST_SERIES;
    const extra = Math.min(MOST_EXTRA, ROUNDS_PER_GAME / (rounds * this.seats.length));
    return Math.floor(this.settings.games * Math.max(1, extra));
  }

  table(bot: string): string[] {
    return this.seats.map(() => bot);
  }

  /** Where no chance varies play, something else must. */
  get opener(): Match['opener'] {
    return this.facts.isCertain || !this.facts.hasChance ? 'level-1' : undefined;
  }

  /** Plays a game again, for its ledger. */
  *example(trial: Trial | undefined): Study<{ example?: string }> {
    const until = this.isTimed ? this.time.now() + EXAMPLE_MS : Infinity;
    const [kept] = trial ? yield* perform<'match'>([{ ...trial.match, keepsLedger: true }], until) : [];
    return kept?.ledger === undefined ? {} : { example: kept.ledger };
  }

  /** Without chance, games that begin alike are the bots making the same choices, and count as one. */
  independent<T extends { readonly key: string }>(trials: readonly T[]): readonly T[] {
    const isLeftToLuck = this.facts.hasChance && !this.facts.isCertain;
    return isLeftToLuck ? trials : grouped(trials, ({ key }) => key).map(([first]) => first);
  }

  /** Whether more of its games would only be the same few again. */
  repeats({ trials }: Series): boolean {
    return MOSTLY_REPEATS * this.independent(trials).length < trials.length;
  }

  /** What a seat got of what it plays for, less the table's mean if it has rivals. A game that was cut off is level. */
  edgeOf({ outcome }: Trial, seat: Seat): number {
    if (!outcome) return 0;
    const sign = this.facts.bestScore === 'lowest' ? -1 : 1;
    const gains = this.seats.map((_, each) =>
      this.isScored ? sign * outcome.scores[each] : Number(outcome.winners.includes(each)),
    );
    return gains[seat] - (this.facts.isOneSide ? 0 : sum(gains) / gains.length);
  }

  /** The share of the wins that an edge of 0 stands for, which is larger where a team wins together. */
  evenShare(trials: readonly Trial[]): number {
    if (this.isScored || this.facts.isOneSide) return 0;
    const winners = trials.map(({ outcome }) => outcome?.winners.length ?? 0).filter((count) => count > 0);
    const { sides } = this.facts;
    // Where a tie is a win for both, the share is still that of one side.
    const usual =
      winners.length === 0
        ? this.seats.length / sides.length
        : winners.sort((a, b) => a - b)[winners.length >> 1];
    return Math.min(usual, this.seats.length - 1) / this.seats.length;
  }

  /**
   * The edge that counts as 100 points: a whole win between two seats, less at a larger table, and for a score two
   * standard deviations, as a win is of an even chance.
   */
  unitOf(trials: readonly Trial[]): number {
    if (!this.isScored) return this.facts.isOneSide ? 1 : Math.min(1, 2 * this.evenShare(trials));
    const edges = trials.flatMap((trial) => this.seats.map((_, seat) => this.edgeOf(trial, seat)));
    const mean = sum(edges) / edges.length;
    return 2 * Math.sqrt(sum(edges.map((edge) => (edge - mean) ** 2)) / edges.length) || 0;
  }

  /** The mean result of a seat in each game: its share of the wins with draws shared out, or its edge in score. */
  resultOf(trials: readonly Trial[], seatIn: (trial: Trial) => Seat, z = Z_95): Mean {
    const edges = trials.map((trial) => this.edgeOf(trial, seatIn(trial)));
    const steadied = this.steadied(trials, seatIn);
    const { mean, interval } = new Estimator(1).mean(steadied ?? edges, z);
    if (this.isScored) return { mean, interval };
    const shareOf = (edge: number): number => Math.min(1, Math.max(0, this.evenShare(trials) + edge));
    return {
      mean: shareOf(mean),
      interval:
        steadied && interval
          ? [shareOf(interval[0]), shareOf(interval[1])]
          : wilson(shareOf(mean), edges.length, z),
    };
  }

  /** The seats' edges with the luck of the dice taken out, where that is known. */
  steadied(trials: readonly Trial[], seatIn: (trial: Trial) => Seat): number[] | undefined {
    return withoutLuck(
      trials.map((trial) => this.edgeOf(trial, seatIn(trial))),
      trials.map((trial) => this.luckOf(trial, seatIn(trial))),
    );
  }

  private luckOf({ luck }: Trial, seat: Seat): number {
    return luck ? luck[seat] - (this.facts.isOneSide ? 0 : sum(luck) / luck.length) : 0;
  }
}

/** A side with no rival may seldom win, so it goes by its score. */
export function isScored({
  payoff,
  isOneSide,
  bestScore,
}: Pick<Facts, 'payoff' | 'isOneSide' | 'bestScore'>): boolean {
  return payoff === 'score' || (isOneSide && bestScore !== null);
}
