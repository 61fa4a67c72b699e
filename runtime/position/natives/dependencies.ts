/**
 * The dependency mask: a bitboard of the cells on which an `ensure` depends. A move that changes none of them needs no
 * legality test. Cell 0 means that the dependency analysis failed, so every move needs the full test.
 */
import type { MutablePosition } from '../mutable-position.js';

export function clearDependencies(p: MutablePosition): void {
  const { bitboards } = p;
  const { words, count, dependencies } = p.layout;
  p.dependsOnAll = 0;
  // V8 unrolls no loop, and most boards have one or two words.
  bitboards[dependencies] = 0;
  if (words > 1) bitboards[count + dependencies] = 0;
  for (let word = 2; word < words; word++) bitboards[word * count + dependencies] = 0;
}

/** Adds a cell to the mask, and returns it. */
export function dependOn(p: MutablePosition, cell: number): number {
  if (cell === 0) p.dependsOnAll = 1;
  else p.bitboards[((cell - 1) >> 5) * p.layout.count + p.layout.dependencies] |= 1 << (cell - 1);
  return cell;
}

/** Adds the cells of a bitboard to the mask. */
export function dependOnBitboard({ bitboards, layout }: MutablePosition, bitboard: number): void {
  const { words, count, dependencies } = layout;
  bitboards[dependencies] |= bitboards[bitboard];
  if (words > 1) bitboards[count + dependencies] |= bitboards[count + bitboard];
  for (let word = 2; word < words; word++)
    bitboards[word * count + dependencies] |= bitboards[word * count + bitboard];
}

export function isDependency(p: MutablePosition, cell: number): boolean {
  if (cell === 0) return p.dependsOnAll !== 0;
  const { count, dependencies } = p.layout;
  return (p.bitboards[Math.imul((cell - 1) >> 5, count) + dependencies] & (1 << (cell - 1))) !== 0;
}
