/** Answers questions about rows of `Memory.bits` a word at a time. */
import { binary, constant, isPresent, lookup, sharing } from '../../kernel/build.js';
import type { AnyNode, Expr, Program, Store } from '../../kernel/nodes.js';
import { mentions } from '../../kernel/traverse.js';
import { isPlain } from './queries.js';

type Fold = Extract<Expr, { op: 'fold' }>;

/** `Memory.bits` as flat code reads it. It changes whenever the board does. */
export const BITS: Store = { name: 'bits', type: 'number', slot: 0, extents: [0], isBoard: true };

const MOST_WORDS = 8;

const either = (words: readonly Expr[]): Expr => words.reduce((left, right) => binary('|', left, right));

/** The rows that a test asks its member to be in one of, if it asks nothing else. */
function rowsOf(test: Expr, fold: Fold): Expr[] | undefined {
  if (test.op === 'binary' && test.operator === 'or') {
    const [left, right] = [rowsOf(test.left, fold), rowsOf(test.right, fold)];
    return left && right && [...left, ...right];
  }
  if (test.op !== 'has' || test.set.op !== 'indexed' || test.item.op !== 'local') return undefined;
  const { row } = test.set;
  return test.item.variable === fold.binds && isPlain(row) && !mentions(row, fold.binds) ? [row] : undefined;
}

/** Whether a row has any cell, or whether some rows meet a table's set, without a loop. */
export function masked({ blueprint }: Program, node: AnyNode): Expr | undefined {
  const count = (blueprint.names.cell.length + 31) >> 5;
  if (node.op !== 'fold' || node.fold !== 'any' || count > MOST_WORDS) return undefined;
  const { set, body } = node;
  const words = Array.from({ length: count }, (_, word) => word);
  const wordOf = (row: Expr, word: number): Expr => {
    const first = row.op === 'const' ? constant(row.value * count) : binary('*', row, constant(count));
    const at = first.op === 'const' ? constant(first.value + word) : word === 0 ? first : binary('+', first, constant(word));
    return { op: 'read', type: 'number', store: BITS, index: [at] };
  };

  if (set.op === 'indexed' && body.op === 'const' && body.value !== 0) {
    return sharing(set.row, 'row', (row) => isPresent(either(words.map((word) => wordOf(row, word)))));
  }
  const rows = set.op === 'listed' && set.index.every(isPlain) ? rowsOf(body, node) : undefined;
  if (set.op !== 'listed' || !rows) return undefined;
  const { name, extents, sets } = set.table;
  const values = sets.flatMap((cells) =>
    words.map((word) => cells.reduce((mask, cell) => ((cell - 1) >> 5 === word ? mask | (1 << (cell - 1)) : mask), 0)),
  );
  const masks = { name: `${name}_masks`, extents: [...extents, count], values };
  const meetings = words.map((word) =>
    binary('&', either(rows.map((row) => wordOf(row, word))), lookup(masks, 'number', ...set.index, constant(word))),
  );
  return isPresent(either(meetings));
}
