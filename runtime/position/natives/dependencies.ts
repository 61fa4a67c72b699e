/**
 * The dependency mask: a bitboard of the cells on which an `ensure` depends. A move that changes none of them needs no
 * legality test. Cell 0 means that the dependency analysis failed, so every move needs the full test.
 */
import { pairOf } from '../bitboards.js';
import type { MutablePosition } from '../mutable-position.js';
import { flipInPair, setPair } from '../pairs.js';

export function clearDependencies(p: MutablePosition): void {
  const { stride, dependencies } = p.layout;
  p.dependsOnAll = 0;
  for (let word = 0; word < stride; word += 2) setPair(p.bitboards, dependencies * stride + word, 0, 0);
}

/** Adds a cell to the mask, and returns it. */
export function dependOn(p: MutablePosition, cell: number): number {
  const { stride, dependencies } = p.layout;
  if (cell === 0) p.dependsOnAll = 1;
  else if (!isDependency(p, cell))
    flipInPair(p.bitboards, dependencies * stride + pairOf(cell, stride), cell - 1);
  return cell;
}

/** Adds the cells of a bitboard to the mask. */
export function dependOnBitboard({ bitboards, layout }: MutablePosition, bitboard: number): void {
  for (let word = 0; word < layout.stride; word += 2) {
    const to = layout.dependencies * layout.stride + word;
    const from = bitboard * layout.stride + word;
    setPair(bitboards, to, bitboards[to] | bitboards[from], bitboards[to + 1] | bitboards[from + 1]);
  }
}

export function isDependency(p: MutablePosition, cell: number): boolean {
  if (cell === 0) return p.dependsOnAll !== 0;
  const { stride, dependencies } = p.layout;
  return (p.bitboards[dependencies * stride + ((cell - 1) >> 5)] & (1 << (cell - 1))) !== 0;
}
