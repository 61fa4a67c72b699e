/** Recognises a duel between armies of several kinds of piece, and finds how they face each other. */
import type { Search } from '../../runtime/index.js';
import { cellsOf, type Geometry } from '../features/geometry.js';
import type { Armies } from '../model/model.js';
import type { Symmetries } from '../training/symmetries.js';

/** With fewer kinds, n-tuples can be learnt in time, and see more. */
const FEWEST_KINDS = 4;
/** A word has a bit for each rank. */
export const MOST_LINES = 30;

/** By cell: the place of its coordinate among those of all cells. */
function linesOf(geometry: Geometry, axis: 'x' | 'y', sign: number): number[] {
  const rounded = geometry.centres.map((centre) => Math.round(20 * sign * centre[axis]));
  const lines = [...new Set(rounded.slice(1))].sort((a, b) => a - b);
  return rounded.map((it) => Math.max(0, lines.indexOf(it)));
}

/** The search must be at the start. */
export function armiesOf(
  { descriptor: { names, ownerBits, pieceValues }, p }: Search,
  geometry: Geometry,
  { maps, frames }: Symmetries,
  prey: readonly string[],
): Armies | undefined {
  if (prey.length === 0 || names.kind.length < FEWEST_KINDS) return undefined;
  const cells = cellsOf(geometry);
  const [first, second] = [1, 2].map((seat) =>
    cells.filter((cell) => (p.s[cell] & ((1 << ownerBits) - 1)) === seat),
  );
  if (cells.length !== names.cell.length || first.length === 0 || second.length === 0) return undefined;
  const [across, up] = (['x', 'y'] as const).map((axis) => {
    const middle = (army: number[]): number =>
      army.reduce((sum, cell) => sum + geometry.centres[cell][axis], 0) / army.length;
    return middle(second) - middle(first);
  });
  const isUpright = Math.abs(up) >= Math.abs(across);
  const ranks = linesOf(geometry, isUpright ? 'y' : 'x', Math.sign(isUpright ? up : across) || 1);
  const files = linesOf(geometry, isUpright ? 'x' : 'y', 1);
  if (Math.max(...ranks, ...files) >= MOST_LINES) return undefined;
  const sites = [0, ...cells].map((cell) => Math.min(...maps.map((map) => map[cell])));
  const frame = frames[1];
  const countIn = (army: number[], kind: string): number =>
    army.filter((cell) => names.kind[(p.s[cell] >> ownerBits) - 1] === kind).length;
  // A royal piece is never captured, or else is given no value or the highest.
  const royalty = (kind: string): number =>
    prey.includes(kind) ? pieceValues?.[names.kind.indexOf(kind)] || 1e6 : 1e9;
  return {
    ranks,
    files,
    sites: [sites, frame ? sites.map((_, cell) => sites[frame.indexOf(cell)]) : sites],
    leaders: [first, second].map(
      (army) =>
        names.kind.filter((kind) => countIn(army, kind) === 1).sort((a, b) => royalty(b) - royalty(a))[0] ??
        null,
    ),
    infantry: [first, second].map(
      (army) =>
        names.kind.toSorted((a, b) => countIn(army, b) - countIn(army, a) || royalty(a) - royalty(b))[0],
    ),
    nonInfantry: [first, second].reduce(
      (sum, army) => sum + army.length - Math.max(...names.kind.map((kind) => countIn(army, kind))),
      0,
    ),
  };
}
