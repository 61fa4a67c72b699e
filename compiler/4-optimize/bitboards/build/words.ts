/** Bitboards as IR expressions, one for each 64-bit word. */
import { FALSE, binary, constant, joinHalves, wide } from '../../../ir/build.js';
import type { Expr, Variable } from '../../../ir/nodes.js';

/** One expression of type `bits` for each word. */
export type Mask = readonly Expr[];
export type Cells = readonly number[];

export const WORD_BITS = 64;
const FULL = 2n ** 64n - 1n;
const HALF = 2n ** 32n - 1n;

const halfOf = (value: bigint): number => Number(BigInt.asIntN(32, value));
const unsigned = (half: number): bigint => BigInt(half >>> 0);

export const wordOf = (value: bigint): Expr =>
  joinHalves(constant(halfOf(value)), constant(halfOf(value >> 32n)));

export const NO_BITS = wordOf(0n);
export const ALL_BITS = wordOf(FULL);

/** The bits of a word that is a constant. */
export function valueOf(word: Expr): bigint | undefined {
  return word.op === 'halves' && word.low.op === 'const' && word.high.op === 'const'
    ? boundOf(word)
    : undefined;
}

/** Known-bits analysis: the bits of a variable that may be set. */
export const knownBits = new WeakMap<Variable, bigint>();

/** The bits of a word that may be set. */
export function boundOf(word: Expr): bigint {
  if (word.op === 'halves') {
    const [low, high] = [word.low, word.high].map((half) =>
      half.op === 'const' ? unsigned(half.value) : HALF,
    );
    return low | (high << 32n);
  }
  if (word.op === 'local') return knownBits.get(word.variable) ?? FULL;
  if (word.op === 'cond') return boundOf(word.then) | boundOf(word.else);
  if (word.op !== 'wide') return FULL;
  const {
    operator,
    args: [left, right],
  } = word;
  if (operator === '&') return boundOf(left) & boundOf(right);
  if (operator === '|') return boundOf(left) | boundOf(right);
  if (right?.op !== 'const') return FULL;
  return operator === '<<'
    ? (boundOf(left) << BigInt(right.value)) & FULL
    : boundOf(left) >> BigInt(right.value);
}

export function both(a: Expr, b: Expr): Expr {
  const [boundA, boundB] = [boundOf(a), boundOf(b)];
  if ((boundA & boundB) === 0n) return NO_BITS;
  if (valueOf(a) !== undefined) return valueOf(b) !== undefined ? wordOf(boundA & boundB) : both(b, a);
  const [masked, other] = [partsOfMasked(a), partsOfMasked(b)];
  if (valueOf(b) === undefined) {
    if (masked) return both(both(masked[0], b), masked[1]);
    return other ? both(both(a, other[0]), other[1]) : wide('&', a, b);
  }
  if ((boundA & ~boundB) === 0n) return a;
  return masked ? wide('&', masked[0], both(masked[1], b)) : wide('&', a, b);
}

/** A word and the constant that masks it. */
function partsOfMasked(word: Expr): readonly Expr[] | undefined {
  return word.op === 'wide' && word.operator === '&' && valueOf(word.args[1]) !== undefined
    ? word.args
    : undefined;
}

export function either(a: Expr, b: Expr): Expr {
  const [valueA, valueB] = [valueOf(a), valueOf(b)];
  if (valueA !== undefined) return valueB !== undefined ? wordOf(valueA | valueB) : either(b, a);
  if (valueB === 0n || a === b) return a;
  return valueB === FULL ? b : wide('|', a, b);
}

export function inverse(word: Expr): Expr {
  const value = valueOf(word);
  if (value !== undefined) return wordOf(~value);
  return word.op === 'wide' && word.operator === '~' ? word.args[0] : wide('~', word);
}

export const intersection = (a: Mask, b: Mask): Mask => a.map((word, i) => both(word, b[i]));
export const union = (a: Mask, b: Mask): Mask => a.map((word, i) => either(word, b[i]));
export const complement = (mask: Mask): Mask => mask.map(inverse);
export const isVoid = (mask: Mask): boolean => mask.every((word) => boundOf(word) === 0n);

export const hasAny = (mask: Mask): Expr => (isVoid(mask) ? FALSE : wide('anyBit', mask.reduce(either)));

export function countOf(mask: Mask): Expr {
  const counts = mask.filter((word) => boundOf(word) !== 0n).map((word) => wide('bitCount', word));
  return counts.length === 0 ? constant(0) : counts.reduce((left, right) => binary('+', left, right));
}

/** The 32-bit halves in which a position or a table holds a bitboard. */
export function halvesOf(cells: Cells, count: number): number[] {
  const halves = new Array<number>(count).fill(0);
  for (const cell of cells) halves[(cell - 1) >> 5] |= 1 << (cell - 1);
  return halves;
}

/** A bitboard from its halves. */
export function paired(halves: readonly Expr[]): Mask {
  return halves.flatMap((low, i) => (i % 2 === 0 ? joinHalves(low, halves[i + 1] ?? constant(0)) : []));
}

export const maskOf = (cells: Cells, halves: number): Mask =>
  paired(halvesOf(cells, halves).map((half) => constant(half)));

/** The bitboard of one cell. That of `none` is empty. */
export function onlyCell(cell: Expr, words: number): Mask {
  return Array.from({ length: words }, (_, word) =>
    wide('single', binary('-', cell, constant(1 + WORD_BITS * word))),
  );
}

/** Those of the cells whose bits may be set in the mask. */
export function within(mask: Mask, cells: Cells): number[] {
  const halves = mask.map(boundOf).flatMap((bound) => [halfOf(bound), halfOf(bound >> 32n)]);
  return cells.filter((cell) => (halves[(cell - 1) >> 5] >> (cell - 1)) & 1);
}

/** Shifts a bitboard so that each of `cells` has the bit of the cell `offset` further on. Other bits are undefined. */
export function shifted(mask: Mask, offset: number, cells: Cells): Mask {
  const [far, near] = [offset >> 6, offset & 63];
  return maskOf(cells, 2 * mask.length).map((needed, i) => {
    const [low = NO_BITS, high = NO_BITS] = [mask[i + far], mask[i + far + 1]];
    if (near === 0) return low;
    const part = (word: Expr, operator: '>>>' | '<<', by: number): Expr => {
      const moved = wide(operator, word, constant(by));
      if ((boundOf(moved) & boundOf(needed)) === 0n) return NO_BITS;
      return valueOf(word) === undefined ? moved : wordOf(boundOf(moved));
    };
    return either(part(low, '>>>', near), part(high, '<<', WORD_BITS - near));
  });
}

/** The cell of the lowest bit of the word with some index. */
export function lowestCell(word: Expr, index: number): Expr {
  return binary('+', wide('lowestBit', word), constant(WORD_BITS * index + 1), 'cell');
}
