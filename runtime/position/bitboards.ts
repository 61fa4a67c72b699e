import type { GameDescriptor } from '../descriptor.js';

/**
 * The rows of `Memory.bits`, in which cell 1 is the lowest bit of the first word. The first rows go by piece code,
 * so row 0 has the empty cells. Word `w` of a row lies at `w * count + row`, so that finding it takes one addition.
 */
export interface BitboardLayout {
  readonly words: number;
  readonly count: number;
  /** The first of the rows by owner. The row of no owner has the empty cells too. */
  readonly owners: number;
  /** The cells that `MutablePosition.watch` has marked. */
  readonly watched: number;
  /** The first of the rows of `Indexes.sets`. */
  readonly sets: number;
}

export const MOST_INDEXED_SETS = 4;

export function bitboardLayoutOf({ names, ownerBits }: GameDescriptor): BitboardLayout {
  const owners = (names.kind.length + 1) << ownerBits;
  const watched = owners + (1 << ownerBits);
  const words = Math.max(1, (names.cell.length + 31) >> 5);
  return { words, count: watched + 1 + MOST_INDEXED_SETS, owners, watched, sets: watched + 1 };
}
