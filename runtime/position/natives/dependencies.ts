/**
 * The dependency mask: a bitboard of the cells on which an `ensure` depends. A move that changes none of them needs no
 * legality test. Cell 0 means that the dependency analysis failed, so every move needs the full test.
 */
import type { MutablePosition } from '../mutable-position.js';

export function clearDependencies(p: MutablePosition): void {
  const { bitboards, layout } = p;
  p.dependsOnAll = 0;
  for (let at = layout.dependencies; at < bitboards.length; at += layout.count) bitboards[at] = 0;
}

/** Adds a cell to the mask, and returns it. */
export function dependOn(p: MutablePosition, cell: number): number {
  if (cell === 0) p.dependsOnAll = 1;
  else p.bitboards[((cell - 1) >> 5) * p.layout.count + p.layout.dependencies] |= 1 << (cell - 1);
  return cell;
}

/** Adds the cells of a bitboard to the mask. */
export function dependOnBitboard({ bitboards, layout }: MutablePosition, bitboard: number): void {
  for (let word = 0; word < bitboards.length; word += layout.count)
    bitboards[word + layout.dependencies] |= bitboards[word + bitboard];
}

export function isDependency(p: MutablePosition, cell: number): boolean {
  if (cell === 0) return p.dependsOnAll !== 0;
  const { count, dependencies } = p.layout;
  return (p.bitboards[Math.imul((cell - 1) >> 5, count) + dependencies] & (1 << (cell - 1))) !== 0;
}
