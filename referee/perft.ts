import {
  dividePerft,
  internalsOf,
  perft,
  type Game,
  type Input,
  type PerftMode,
  type State,
} from '../runtime/index.js';

export interface Branch {
  /** A joint input is its actions in seat order, joined by `; `. */
  readonly action: string;
  readonly count: number;
}

export function countAt(game: Game, state: State, depth: number, mode: PerftMode): number {
  return internalsOf(game).withSearch(state, (search) => perft(search, depth, mode));
}

/** The count at `depth` below each first round. The ways that its chance can fall are added together. */
export function divideAt(game: Game, state: State, depth: number, mode: PerftMode): Branch[] {
  const internals = internalsOf(game);
  const counts = new Map<string, number>();
  const tally = (inputs: readonly Input[], count: number): void => {
    const action = inputs
      .map(([seat, move]) => game.formatAction(internals.actionOf(state, seat - 1, move)))
      .join('; ');
    counts.set(action, (counts.get(action) ?? 0) + count);
  };
  internals.withSearch(state, (search) => dividePerft(search, depth, mode, tally));
  return Array.from(counts, ([action, count]) => ({ action, count })).sort((a, b) =>
    a.action < b.action ? -1 : 1,
  );
}
