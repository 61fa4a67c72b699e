import { fold } from '../../ir/build.js';
import type { Expr, Path, Program, SetTable } from '../../ir/nodes.js';
import { some } from '../../ir/traverse.js';
import { originsOf } from '../../ir/paths/analyse.js';
import { nameOfPath } from '../../ir/paths/tabulate.js';
import type { Attack } from './attacks.js';
import { constantKinds, MOST_MASKED_WORDS, wordsPerRow } from './pieces.js';

/** Whether a piece stands where it could attack on an empty board. */
export interface Screen {
  readonly test: Expr;
  /** The path has no tests, so any such piece does reach the cell. */
  readonly isExact: boolean;
}

/** A screen for an attack, if it is exact or else much cheaper than the walk. */
export function screenOf(
  { walk, piece }: Pick<Attack, 'walk' | 'piece'>,
  program: Program,
): Screen | undefined {
  const isExact = !some(walk.path, (node) => node.op === 'test');
  const words = (constantKinds(piece)?.length ?? Infinity) * wordsPerRow(program.descriptor);
  const isCheaper = words <= MOST_MASKED_WORDS && some(walk.path, (node) => node.op === 'repeat');
  if (!isExact && !isCheaper) return undefined;
  const table = originTable(walk.path, program);
  const index = table.extents.length === 1 ? [walk.start] : [walk.frame, walk.start];
  const origins: Expr = { op: 'listed', type: walk.type, table, index };
  return { test: fold('any', origins, (cell) => ({ ...piece, cell }), 'from'), isExact };
}

/** By frame, where frames differ, and then by cell. */
function originTable(path: Path, program: Program): SetTable {
  const { topology, frames } = program;
  const size = topology.cells.length + 1;
  const byFrame = originsOf(program, path);
  const name = `${nameOfPath(program, path)}_origins`;
  return new Set(byFrame.map((sets) => JSON.stringify(sets))).size === 1
    ? { name, extents: [size], sets: byFrame[0] }
    : { name, extents: [frames.length, size], sets: byFrame.flat() };
}
