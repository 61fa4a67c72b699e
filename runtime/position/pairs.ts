/**
 * Two words as 64 bits, the low half first. WebAssembly works on them whole. Code that writes a bitboard has to come
 * here, since a processor stalls on reading whole what was just written in halves.
 */
import { bitCount, lowestBit } from './bits.js';

export function setPair(array: Int32Array, at: number, low: number, high: number): void {
  array[at] = low;
  array[at + 1] = high;
}

/** Only the lowest six bits of `bit` count. */
export function flipInPair(array: Int32Array, at: number, bit: number): void {
  array[at + ((bit >> 5) & 1)] ^= 1 << bit;
}

export function countPair(low: number, high: number): number {
  return bitCount(low) + bitCount(high);
}

/** Whether they have a bit in common. */
export function pairsMeet(low: number, high: number, otherLow: number, otherHigh: number): boolean {
  return ((low & otherLow) | (high & otherHigh)) !== 0;
}

/** Where the set bit of some rank from 0 lies. */
export function nthBit(low: number, high: number, rank: number): number {
  const below = bitCount(low);
  let rest = rank < below ? low : high;
  for (let left = rank < below ? rank : rank - below; left > 0; left--) rest &= rest - 1;
  return (rank < below ? 0 : 32) + lowestBit(rest);
}
