/** Bitboards as IR expressions, one for each 32-bit word. */
import { binary, constant, FALSE, isPresent, native } from '../../../ir/build.js';
import type { Expr, Variable } from '../../../ir/nodes.js';
import { isConstant } from '../../analysis/shapes.js';

/** One expression for each word. */
export type Mask = readonly Expr[];

export const NO_BITS = constant(0);
export const ALL_BITS = constant(-1);

/** Known-bits analysis: the bits of a variable that may be set. */
export const knownBits = new WeakMap<Variable, number>();

/** The bits of a word that may be set. */
export function boundOf(word: Expr): number {
  if (word.op === 'const') return word.value;
  if (word.op === 'local') return knownBits.get(word.variable) ?? -1;
  if (word.op === 'cond') return boundOf(word.then) | boundOf(word.else);
  if (word.op !== 'binary') return -1;
  const { operator, left, right } = word;
  if (operator === '&') return boundOf(left) & boundOf(right);
  if (operator === '|') return boundOf(left) | boundOf(right);
  if (operator === '<<' && right.op === 'const') return boundOf(left) << right.value;
  return operator === '>>>' && right.op === 'const' ? boundOf(left) >>> right.value : -1;
}

export function both(a: Expr, b: Expr): Expr {
  const [boundA, boundB] = [boundOf(a), boundOf(b)];
  if ((boundA & boundB) === 0) return NO_BITS;
  if (a.op === 'const') return b.op === 'const' ? constant(a.value & b.value) : both(b, a);
  if (b.op !== 'const') {
    if (isMasked(a)) return both(both(a.left, b), a.right);
    return isMasked(b) ? both(both(a, b.left), b.right) : binary('&', a, b);
  }
  if ((boundA & ~boundB) === 0) return a;
  return isMasked(a) ? binary('&', a.left, both(a.right, b)) : binary('&', a, b);
}

function isMasked(word: Expr): word is Extract<Expr, { op: 'binary' }> {
  return word.op === 'binary' && word.operator === '&' && word.right.op === 'const';
}

export function either(a: Expr, b: Expr): Expr {
  if (a.op === 'const') return b.op === 'const' ? constant(a.value | b.value) : either(b, a);
  if (isConstant(b, 0) || a === b) return a;
  return isConstant(b, -1) ? b : binary('|', a, b);
}

export function inverse(word: Expr): Expr {
  if (word.op === 'const') return constant(~word.value);
  const isInverse = word.op === 'binary' && word.operator === '^' && isConstant(word.right, -1);
  return isInverse ? word.left : binary('^', word, ALL_BITS);
}

export const intersection = (a: Mask, b: Mask): Mask => a.map((word, i) => both(word, b[i]));
export const union = (a: Mask, b: Mask): Mask => a.map((word, i) => either(word, b[i]));
export const complement = (mask: Mask): Mask => mask.map(inverse);
export const isVoid = (mask: Mask): boolean => mask.every((word) => boundOf(word) === 0);

export const hasAny = (mask: Mask): Expr => (isVoid(mask) ? FALSE : isPresent(mask.reduce(either)));

export function countOf(mask: Mask): Expr {
  const counts = mask.filter((word) => boundOf(word) !== 0).map((word) => native('bitCount', 'number', word));
  return counts.length === 0 ? constant(0) : counts.reduce((left, right) => binary('+', left, right));
}

export function wordsOf(cells: readonly number[], count: number): number[] {
  const words = new Array<number>(count).fill(0);
  for (const cell of cells) words[(cell - 1) >> 5] |= 1 << (cell - 1);
  return words;
}

export const maskOf = (cells: readonly number[], count: number): Mask =>
  wordsOf(cells, count).map((word) => constant(word));

/** Those of the cells whose bits may be set in the mask. */
export function within(mask: Mask, cells: readonly number[]): number[] {
  const bounds = mask.map(boundOf);
  return cells.filter((cell) => (bounds[(cell - 1) >> 5] >> (cell - 1)) & 1);
}

/** Shifts a bitboard so that each of `cells` has the bit of the cell `offset` further on. Other bits are undefined. */
export function shifted(mask: Mask, offset: number, cells: readonly number[]): Mask {
  const [far, near] = [offset >> 5, offset & 31];
  return wordsOf(cells, mask.length).map((needed, i) => {
    const [low = NO_BITS, high = NO_BITS] = [mask[i + far], mask[i + far + 1]];
    if (near === 0) return low;
    const part = (word: Expr, operator: '>>>' | '<<', by: number): Expr => {
      const moved = binary(operator, word, constant(by));
      return (boundOf(moved) & needed) === 0 ? NO_BITS : moved;
    };
    return either(part(low, '>>>', near), part(high, '<<', 32 - near));
  });
}

export const negative = (word: Expr): Expr => binary('-', constant(0), word);
export const lessOne = (word: Expr): Expr => binary('-', word, constant(1));

/** The cell of the lowest bit of the word with some index. */
export function lowestCell(word: Expr, index: number): Expr {
  const zeros = native('leadingZeros', 'number', binary('&', word, negative(word)));
  return binary('-', constant(32 * index + 32), zeros, 'cell');
}

export type Cells = readonly number[];
