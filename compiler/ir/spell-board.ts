/** `line` and `group` as the loops that they stand for. They stay whole until a pass or a back end needs those. */
import { binary, cond, constant, fold, holds, local, lookup, ownerAt, sharing, TRUE } from './build.js';
import type { AnyNode, Expr, Variable } from './nodes.js';

const CELLS = { of: 'cell' } as const;

type Step = (cell: Expr) => Expr;

/** A chain or a flood through the cells that pass a test. */
export function spread(op: 'chain' | 'flood', start: Expr, next: Step, test: (cell: Expr) => Expr): Expr {
  const binds: Variable = { name: 'cell', type: 'cell', present: true };
  return { op, type: CELLS, binds, start, next: next(local(binds)), test: test(local(binds)) };
}

export function groupBy(cell: Expr, neighbours: Step): Expr {
  return sharing(cell, 'start', (start) =>
    sharing(ownerAt(start), 'owner', (owner) =>
      spread('flood', start, neighbours, (at) => holds(at, 'owned', owner)),
    ),
  );
}

/** `others` counts the rest of the longest line through a cell, in the cells that pass a test. */
export function lineBy(cell: Expr, others: (middle: Expr, test: (cell: Expr) => Expr) => Expr): Expr {
  return sharing(cell, 'middle', (middle) =>
    sharing(ownerAt(middle), 'owner', (owner) => {
      const longest = others(middle, (at) => holds(at, 'owned', owner));
      return cond(holds(middle, 'occupied'), binary('+', longest, constant(1)), constant(0));
    }),
  );
}

/** Undefined for any other node. */
export function speltOut(node: AnyNode): Expr | undefined {
  if (node.op === 'group')
    return groupBy(node.start, (cell) => ({ op: 'listed', type: CELLS, table: node.table, index: [cell] }));
  if (node.op !== 'line') return undefined;
  return lineBy(node.middle, (middle, test) => {
    const run = (direction: number): Expr => {
      const next: Step = (cell) => lookup(node.table, 'cell', constant(direction), cell);
      return fold('count', spread('chain', next(middle), next, test), () => TRUE);
    };
    const lengths = Array.from({ length: node.table.extents[0] / 2 }, (_, axis) =>
      binary('+', run(2 * axis), run(2 * axis + 1)),
    );
    return lengths.reduce((a, b) => binary('max', a, b));
  });
}
