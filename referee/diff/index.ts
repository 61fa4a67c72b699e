/** Searches for a short game on which two versions of some rules differ. */
import {
  generatorFromSeed,
  own,
  quickIndex,
  SPECTATOR,
  type Game,
  type OptionMeta,
  type RandomGenerator,
  type Seed,
  type State,
} from '../../runtime/index.js';
import { isJointRound } from '../../match/index.js';
import { pictureOf } from '../../ui/index.js';
import { lineageOf, playPair, startPair, type Both, type Difference, type Move, type Pair } from './pair.js';

export interface DiffSettings {
  readonly games: number;
  readonly seed: Seed;
  /** The revision that both play by. The default is the latest of each. */
  readonly rules?: number;
  /** How many positions near the start are all compared. */
  readonly breadth?: number;
  readonly isOutOfTime?: () => boolean;
}

export interface Witness {
  readonly seats: readonly string[];
  readonly seed: Seed;
  readonly options: State['options'];
  readonly moves: readonly Move[];
  /** The last position on which the two agree, or the old rules' start. */
  readonly picture: string;
  /** How many of the moves lead to that picture. */
  readonly agreed: number;
  readonly differences: readonly Difference[];
}

export interface Diff {
  readonly witness: Witness | null;
  readonly games: number;
  readonly positions: number;
  /** Every game of up to this many rounds was compared, from the first setup. */
  readonly depth: number;
}

const BREADTH = 3000;
const LONGEST_GAME = 2000;
const ONE_FREE_ACTION_IN = 300;
const MOST_CUT = 4;

function valuesOf({ type, default: usual, values, min, max }: OptionMeta): State['options'][string][] {
  return [...(values ?? (type === 'boolean' ? [true, false] : [usual, min ?? usual, max ?? usual]))];
}

function* jointRounds(turns: Pair['turns'], seat = 0): Generator<Move[]> {
  if (seat === turns.length) yield [];
  else if (turns[seat].length === 0) yield* jointRounds(turns, seat + 1);
  else {
    for (const rest of jointRounds(turns, seat + 1)) {
      for (const action of turns[seat]) yield [{ seat, action }, ...rest];
    }
  }
}

class Search {
  played = 0;
  positions = 0;
  depth = 0;
  best: Pair | undefined;
  private readonly generator: RandomGenerator;

  constructor(
    private readonly games: Both<Game>,
    private readonly settings: DiffSettings,
  ) {
    this.generator = generatorFromSeed(`diff ${settings.seed}`);
  }

  run(): void {
    const first = this.start({}, 0);
    if (this.searchBreadth(first)) return;
    while (this.played < this.settings.games && !this.settings.isOutOfTime?.()) {
      // Every other game keeps the default options, which most people play.
      this.playAtRandom(this.start(this.played % 2 === 0 ? {} : this.anyOptions(), this.played >> 1));
      this.played++;
    }
  }

  private pick<T>(items: readonly T[]): T {
    return items[quickIndex(this.generator, items.length)];
  }

  private anyOptions(): State['options'] {
    const [before, after] = this.games.map(({ meta }) => meta.options);
    const shared = Object.keys(before).filter((name) => own(after, name));
    return Object.fromEntries(shared.map((name) => [name, this.pick(valuesOf(before[name]))]));
  }

  private start(options: State['options'], turn: number): Pair {
    const { seed, rules } = this.settings;
    const [before] = this.games;
    const counts = before.seatsFor(options);
    const seats = before.meta.seats.names.slice(0, counts[turn % counts.length]);
    return this.note(startPair(this.games, { seats, seed: `${seed}-${this.played}`, rules, options }));
  }

  private note(pair: Pair): Pair {
    this.positions++;
    if (pair.differences.length > 0 && pair.length < (this.best?.length ?? Infinity)) this.best = pair;
    return pair;
  }

  private step(pair: Pair, round: readonly Move[]): Pair {
    return this.note(playPair(this.games, pair, round));
  }

  private isOpen({ differences, turns }: Pair): boolean {
    return differences.length === 0 && turns.some((actions) => actions.length > 0);
  }

  private isJoint({ states }: Pair): boolean {
    return states !== undefined && isJointRound(this.games[0], states[0]);
  }

  private *roundsFrom(pair: Pair): Generator<Move[]> {
    if (this.isJoint(pair)) yield* jointRounds(pair.turns);
    else yield* pair.turns.flatMap((actions, seat) => actions.map((action) => [{ seat, action }]));
    yield* pair.free.map((move) => [move]);
  }

  /** Whether it has found a difference, which is then the shortest from this start. */
  private searchBreadth(first: Pair): boolean {
    for (let level = [first]; level.length > 0 && !this.best; this.depth++) {
      const next: Pair[] = [];
      for (const pair of level.filter((it) => this.isOpen(it))) {
        for (const round of this.roundsFrom(pair)) {
          if (this.positions >= (this.settings.breadth ?? BREADTH) || this.settings.isOutOfTime?.())
            return false;
          const child = this.step(pair, round);
          if (child.differences.length > 0) return true;
          next.push(child);
        }
      }
      if (next.length === 0) return false;
      level = next;
    }
    return this.best !== undefined;
  }

  private anyRound(pair: Pair): Move[] {
    if (pair.free.length > 0 && quickIndex(this.generator, ONE_FREE_ACTION_IN) === 0)
      return [this.pick(pair.free)];
    const moves = pair.turns.flatMap((actions, seat) =>
      actions.length > 0 ? [{ seat, action: this.pick(actions) }] : [],
    );
    return this.isJoint(pair) ? moves : [this.pick(moves)];
  }

  private playAtRandom(start: Pair): void {
    const longest = (this.best?.length ?? LONGEST_GAME) - 1;
    let pair = start;
    while (this.isOpen(pair) && pair.length < longest) pair = this.step(pair, this.anyRound(pair));
    if (pair === this.best) this.shorten(pair);
  }

  /** Cuts out a few rounds at a time, for as long as the rest is legal and still shows a difference. */
  private shorten(found: Pair): void {
    let pairs = lineageOf(found);
    for (let from = pairs.length - 2; from >= 0 && !this.settings.isOutOfTime?.(); from--) {
      for (let cut = 1; cut <= MOST_CUT && from + cut < pairs.length - 1; cut++) {
        let pair = pairs[from];
        for (const { round } of pairs.slice(from + cut + 1)) {
          if (!this.isOpen(pair) || !round.every(({ seat, action }) => pair.turns[seat].includes(action)))
            break;
          pair = this.step(pair, round);
        }
        if (pair !== this.best) continue;
        pairs = lineageOf(pair);
        cut = 0;
      }
    }
  }
}

function witnessOf([before]: Both<Game>, pair: Pair): Witness {
  const pairs = lineageOf(pair);
  const movesOf = (line: readonly Pair[]): Move[] => line.flatMap(({ round }) => round);
  const isSamePosition = pair.turns.length > 0;
  const shown = isSamePosition ? pair : (pair.previous ?? pair);
  const state = shown.states?.[0];
  const { board, variables, zones } = state ?? {};
  const view = state && {
    ...before.view(state, SPECTATOR),
    ...(board && variables && zones && { board, variables, zones }),
  };
  return {
    seats: pair.setup.seats.map((seat) => (typeof seat === 'string' ? seat : seat.name)),
    seed: pair.setup.seed,
    options: pair.setup.options ?? {},
    moves: movesOf(pairs),
    picture: view ? pictureOf(before, view) : '',
    agreed: movesOf(lineageOf(shown)).length,
    differences: pair.differences,
  };
}

export function diff(before: Game, after: Game, settings: DiffSettings): Diff {
  const search = new Search([before, after], settings);
  search.run();
  const { best, played: games, positions, depth } = search;
  return { witness: best ? witnessOf([before, after], best) : null, games, positions, depth };
}
