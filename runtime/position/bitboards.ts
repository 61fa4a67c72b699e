import type { MemoryLayout } from '../descriptor/index.js';
import { bitCount } from './bits.js';

/**
 * How a position's bitboards are numbered. Cell 1 is the lowest bit of the first 32-bit word. The first bitboards go by
 * piece code, so bitboard 0 holds the empty cells. Word `w` of bitboard `b` lies at index `b * stride + w`.
 */
export interface BitboardLayout {
  /** Words in each bitboard. */
  readonly words: number;
  /** From one bitboard to the next. It is even, so that WebAssembly reads 64 bits at once. */
  readonly stride: number;
  /** Words in all. */
  readonly size: number;
  /** The first of the bitboards by owner. That of no owner holds the empty cells too. */
  readonly owners: number;
  /** The dependency mask. */
  readonly dependencies: number;
  /** The first of the bitboards of `Indexes.sets`. */
  readonly sets: number;
}

export const MOST_INDEXED_SETS = 4;

export function bitboardLayoutOf({ names, ownerBits, growth }: MemoryLayout): BitboardLayout {
  const owners = (names.kind.length + 1) << ownerBits;
  const dependencies = owners + (1 << ownerBits);
  const sets = dependencies + 1;
  // Nothing reads the bitboards of a board that grows.
  const words = growth ? 1 : Math.max(1, (names.cell.length + 31) >> 5);
  const stride = words + (words & 1);
  return { words, stride, size: (sets + MOST_INDEXED_SETS) * stride, owners, dependencies, sets };
}

/** Where the pair of words with a cell's bit lies in a bitboard. */
export function pairOf(cell: number, stride: number): number {
  return stride > 2 ? ((cell - 1) >> 6) << 1 : 0;
}

/** How many cells a bitboard holds. */
export function countBitboard(
  { bitboards, layout }: { readonly bitboards: Int32Array; readonly layout: BitboardLayout },
  bitboard: number,
): number {
  let count = 0;
  for (let word = 0; word < layout.words; word++)
    count += bitCount(bitboards[bitboard * layout.stride + word]);
  return count;
}
