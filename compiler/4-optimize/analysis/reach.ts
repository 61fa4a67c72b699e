import { fold } from '../../ir/build.js';
import type { Expr, Path, Program, SetTable } from '../../ir/nodes.js';
import { some } from '../../ir/traverse.js';
import { originsOf } from '../../ir/paths/analyse.js';
import { nameOfPath } from '../../ir/paths/tabulate.js';
import type { Attack } from './attacks.js';
import { constantKinds, MOST_MASKED_WORDS, wordsPerRow } from './pieces.js';

/** A ray of a few steps is worth a mask if it can come from this many cells. */
const FEWEST_ORIGINS = 4;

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
  if (!isExact && words > MOST_MASKED_WORDS) return undefined;
  const table = originTable(walk.path, program);
  const isLong =
    some(walk.path, (node) => node.op === 'repeat') ||
    table.sets.some(({ length }) => length >= FEWEST_ORIGINS);
  if (!isExact && !isLong) return undefined;
  const index = table.extents.length === 1 ? [walk.start] : [walk.frame, walk.start];
  const origins: Expr = { op: 'listed', type: walk.type, table, index };
  return { test: fold('any', origins, (cell) => ({ ...piece, cell }), 'from'), isExact };
}

/** The cells from which a path could reach a cell in some seat's frame. */
export function originsInAnyFrame(path: Path, target: Expr, program: Program): Expr {
  const [first, ...others] = originsOf(program, path);
  const sets = first.map((cells, cell) => [...new Set([cells, ...others.map((own) => own[cell])].flat())]);
  const table = { name: `${nameOfPath(program, path)}_origins`, extents: [sets.length], sets };
  return { op: 'listed', type: { of: 'cell' }, table, index: [target] };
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
