/** The nodes that stand for the cells of a board that grows. */
import type { Native } from './natives.js';
import type { AnyNode, Expr, Variable } from './nodes.js';

const LISTS = { near: ['nearCount', 'nearCell'], used: ['usedCount', 'usedCell'] } as const;

/** The natives whose answers follow what lies on the cells, be it a piece or a variable's value. */
export const FOLLOW_CELLS: readonly Native[] = [...LISTS.near, ...LISTS.used, 'isInBounds', 'isCutCell'];

/** `used` cells hold something, and `near` ones are those and their margin. */
export function cellList(list: keyof typeof LISTS): Expr {
  const [count, cell] = LISTS[list];
  const binds: Variable = { name: 'place', type: 'number' };
  const place: Expr = { op: 'local', type: 'number', variable: binds };
  const to: Expr = { op: 'native', type: 'number', name: count, args: [] };
  const type = { of: 'cell' } as const;
  return {
    op: 'gather',
    isOpen: list === 'near',
    type,
    binds,
    set: { op: 'range', type: { of: 'number' }, from: { op: 'const', type: 'number', value: 1 }, to },
    body: { op: 'items', type, items: [{ op: 'native', type: 'cell', name: cell, args: [place] }] },
  };
}

/** The native that gives a gathered set one member for each of its source's, if there is one. */
function memberNative(set: Expr): Native | undefined {
  if (set.op !== 'gather' || set.body.op !== 'items' || set.body.items.length !== 1) return undefined;
  const [member] = set.body.items;
  if (member.op !== 'native') return undefined;
  const isBound = member.args.map((arg) => arg.op === 'local' && arg.variable === set.binds);
  return isBound.at(-1) && member.args.every(({ op }) => op === 'local' || op === 'const')
    ? member.name
    : undefined;
}

/** Whether it is `cells`, which every cell is in, though only the near ones are gone through. */
export const isEveryGrownCell = (set: Expr): boolean => set.op === 'gather' && set.isOpen === true;

/**
 * Makes `cells` the plain list of the near cells. That is what a variable or a parameter holds, so a pass that puts a
 * set in the place of one must not take it for every cell.
 */
export const closed = (node: AnyNode): AnyNode | undefined =>
  node.op === 'gather' && node.isOpen ? { ...node, isOpen: false } : undefined;

/** Whether it is `cells`, or some of them by a test. */
export const isDrawnFromEveryCell = (set: Expr): boolean =>
  set.op === 'filter'
    ? isDrawnFromEveryCell(set.set)
    : set.op === 'let'
      ? isDrawnFromEveryCell(set.body)
      : isEveryGrownCell(set);

/** Whether a gathered set gives different cells for different members of its source. */
export const isOneToOne = (set: Expr): boolean =>
  ['nearCell', 'usedCell', 'stepFrom'].includes(memberNative(set) ?? '');
