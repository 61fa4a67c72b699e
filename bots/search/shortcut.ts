/** Iterative deepening for the shortest win of a side that has no rival, where playouts would wander in cycles. */
import type { Search } from '../../runtime/index.js';
import { Evaluator } from './evaluator.js';

const LONGEST = 200;

/** The first move of such a win, if one is found within this many positions. */
export function shortcut(search: Search, mostPositions: number): number | undefined {
  const evaluator = new Evaluator(search);
  /** By hash: the most moves in which no win was found from there. */
  const searchedTo = new Map<number, number>();
  let left = mostPositions;

  function firstMove(moves: number): number | undefined {
    const hash = search.hash();
    if ((searchedTo.get(hash) ?? 0) >= moves) return undefined;
    searchedTo.set(hash, moves);
    return search
      .list(search.turn())
      .find((move) => left-- > 0 && search.p.undoing(() => winsAfter(move, moves - 1)));
  }

  function winsAfter(move: number, moves: number): boolean {
    search.make(search.turn(), move);
    search.checkFinalEndings(search.isStuck(), true);
    return search.isOver() ? evaluator.result(1) > 0 : firstMove(moves) !== undefined;
  }

  for (let moves = 1; moves <= LONGEST && left > 0; moves++) {
    const move = firstMove(moves);
    if (move !== undefined) return move;
  }
  return undefined;
}
