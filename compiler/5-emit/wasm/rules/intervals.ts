/** Interval arithmetic over the IR's operators. */
import type { Operator } from '../../../ir/nodes.js';
import type { Kind } from '../low/nodes.js';

export interface Range {
  readonly least: number;
  readonly most: number;
  readonly isWhole: boolean;
}

export const between = (least: number, most: number): Range => ({ least, most, isWhole: true });

/** That of a value which nothing has been found to give yet. */
export const EMPTY = between(Infinity, -Infinity);
export const INT32 = between(-(2 ** 31), 2 ** 31 - 1);
const EXACT = between(-(2 ** 53), 2 ** 53);
const ANY: Range = { least: -Infinity, most: Infinity, isWhole: false };
const LIMITS = [0, 2 ** 8, 2 ** 16, 2 ** 24, 2 ** 30, 2 ** 31 - 1, 2 ** 40, 2 ** 53, Infinity];

const isEmpty = ({ least, most }: Range): boolean => least > most;
const fits = (range: Range, outer: Range): boolean =>
  range.isWhole && range.least >= outer.least && range.most <= outer.most;

export const kindOf = (range: Range): Kind =>
  fits(range, INT32) ? 'i32' : fits(range, EXACT) ? 'i64' : 'f64';
export const isUnsigned = (range: Range): boolean => fits(range, between(0, INT32.most));

export function join(a: Range, b: Range): Range {
  if (isEmpty(a) || isEmpty(b)) return isEmpty(a) ? b : a;
  return {
    least: Math.min(a.least, b.least),
    most: Math.max(a.most, b.most),
    isWhole: a.isWhole && b.isWhole,
  };
}

export function spanOf(values: readonly number[], isWhole = values.every(Number.isInteger)): Range {
  let [least, most] = [Infinity, -Infinity];
  for (const value of values) [least, most] = [Math.min(least, value), Math.max(most, value)];
  return Number.isNaN(least) ? { ...ANY, isWhole } : { least, most, isWhole };
}

/** Moves each end that has grown on to one of a few limits, so that it cannot grow for long. */
export function widened(before: Range, now: Range): Range {
  if (isEmpty(before)) return now;
  return {
    least: now.least < before.least ? -1 - LIMITS.find((limit) => -1 - limit <= now.least)! : now.least,
    most: now.most > before.most ? LIMITS.find((limit) => limit >= now.most)! : now.most,
    isWhole: now.isWhole,
  };
}

export function combine(operator: Operator, a: Range, b: Range): Range {
  if (isEmpty(a) || isEmpty(b)) return EMPTY;
  const isWhole = a.isWhole && b.isWhole;
  const size = Math.max(-a.least, a.most);
  const shift = b.least === b.most ? b.least & 31 : undefined;
  switch (operator) {
    case '+':
      return spanOf([a.least + b.least, a.most + b.most], isWhole);
    case '-':
      return spanOf([a.least - b.most, a.most - b.least], isWhole);
    case '*':
      return spanOf([a.least * b.least, a.least * b.most, a.most * b.least, a.most * b.most], isWhole);
    case '/':
      return ANY;
    case 'quotient':
      if (!isWhole) return { ...ANY, isWhole: true };
      return b.least >= 0 ? join(between(0, 0), a) : between(-size, size);
    case '%':
      return { least: Math.min(0, a.least), most: Math.max(0, a.most), isWhole };
    case 'min':
    case 'max':
      return { least: Math[operator](a.least, b.least), most: Math[operator](a.most, b.most), isWhole };
    case '&': {
      const masks = [a, b].filter(isUnsigned);
      return masks.length > 0 ? between(0, Math.min(...masks.map(({ most }) => most))) : INT32;
    }
    case '|':
    case '^':
      return isUnsigned(a) && isUnsigned(b) ? between(0, 2 ** (32 - Math.clz32(a.most | b.most)) - 1) : INT32;
    case '<<': {
      const moved =
        shift === undefined ? ANY : { ...a, least: a.least * 2 ** shift, most: a.most * 2 ** shift };
      return fits(moved, INT32) ? moved : INT32;
    }
    case '>>': {
      const word = fits(a, INT32) ? a : INT32;
      return shift === undefined
        ? join(between(0, 0), word)
        : between(word.least >> shift, word.most >> shift);
    }
    case '>>>':
      return between(0, (isUnsigned(a) ? a.most : -1) >>> (shift ?? 0));
    default:
      return between(0, 1);
  }
}
