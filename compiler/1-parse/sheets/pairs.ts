/** A column such as `Power / Toughness`, whose cells are `2/3`, is a column for each number. */
import { nameOf, roleOf } from './headers.js';
import type { Cell } from './table.js';
import { isBlank, numberIn, VARIABLE } from './values.js';

type Row = readonly Cell[];

const partsOf = ({ text, span }: Cell): Cell[] =>
  text.split('/').map((part) => ({ text: part.trim(), span }));

/** `rows` start with the header. `kept` are the headers that the spec speaks of. */
export function splitPairs(rows: readonly Row[], kept: readonly string[]): Row[] {
  const [header, ...body] = rows;
  const roles = header.map(({ text }) => roleOf(text));
  const isNumber = ({ text }: Cell): boolean => numberIn(text) !== undefined || VARIABLE.test(text);
  // By column that is split: which of its parts have no column of their own.
  const splits = header.map((cell, index) => {
    const names = partsOf(cell);
    const cells = body
      .flatMap((row) => row.at(index) ?? [])
      .filter((it) => !isBlank(it) && it.text !== cell.text);
    const isPairs =
      names.length > 1 &&
      cells.length > 0 &&
      cells.map(partsOf).every((parts) => parts.length === names.length && parts.every(isNumber));
    if (!isPairs || kept.includes(nameOf(cell.text))) return undefined;
    return names.flatMap(({ text }, part) => (roles.includes(roleOf(text)) ? [] : part));
  });
  return rows.map((row) =>
    row.flatMap(
      (cell, index) => splits[index]?.map((part) => (isBlank(cell) ? cell : partsOf(cell)[part])) ?? cell,
    ),
  );
}
