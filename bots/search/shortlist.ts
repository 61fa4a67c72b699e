/** On a wide board of captures, a level has too few playouts to tell good moves from ruinous ones, so the score picks first. */
import type { RandomGenerator, Search } from '../../runtime/index.js';
import { leadOf } from './greedy.js';
import { shuffled } from './shuffle.js';
import { capturesPieces, Evaluator } from './evaluator.js';

const LONGEST_LIST = 16;
const FEWEST_CELLS = 64;

export function needsShortlist(search: Search): boolean {
  const { hasScore, playsForScore, hasHeuristic, names } = search.descriptor;
  return (
    hasScore && !playsForScore && !hasHeuristic && names.cell.length > FEWEST_CELLS && capturesPieces(search)
  );
}

/** The moves that gain most at once, and those with no argument, such as a pass. It may be empty. */
export function shortlist(
  search: Search,
  seat: number,
  moves: Int32Array,
  generator: RandomGenerator,
): number[] {
  const { actions, actionBits } = search.descriptor;
  const evaluator = new Evaluator(search);
  const before = leadOf(search, evaluator, seat);
  const gainOf = (move: number): number =>
    search.p.undoing(() => (search.make(seat, move), leadOf(search, evaluator, seat) - before));
  const gainful = shuffled(moves, generator)
    .map((move) => ({ move, gain: gainOf(move) }))
    .filter(({ gain }) => gain > 0)
    .sort((a, b) => b.gain - a.gain)
    .slice(0, LONGEST_LIST)
    .map(({ move }) => move);
  const plain = moves.filter((move) => actions[move & ((1 << actionBits) - 1)].args.length === 0);
  return [...new Set([...gainful, ...plain])];
}
