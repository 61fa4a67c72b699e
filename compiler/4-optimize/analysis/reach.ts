import { fold } from '../../ir/build.js';
import type { Expr, Path, Program, SetTable } from '../../ir/nodes.js';
import { some } from '../../ir/traverse.js';
import { originsOf } from '../../ir/paths/analyse.js';
import { nameOfPath } from '../../ir/paths/tabulate.js';
import type { Attack } from './attacks.js';
import { constantKinds, MOST_MASKED_WORDS, wordsPerRow } from './pieces.js';

/** A cheap necessary condition for an attack: some piece stands where it would attack on an empty board. */
export interface Screen {
  readonly test: Expr;
  /** Nothing can block the path, so the condition is also sufficient. */
  readonly isExact: boolean;
}

/** The pre-test for an attack, if it is exact or much cheaper than casting the ray. */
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
