/**
 * Two neighbouring words of an array as 64 bits, the low half first. WebAssembly writes each pair with one instruction,
 * since a processor stalls on reading whole what was just written in halves.
 */

export function setPair(array: Int32Array, at: number, low: number, high: number): void {
  array[at] = low;
  array[at + 1] = high;
}

/** Only the lowest six bits of `bit` count. */
export function flipInPair(array: Int32Array, at: number, bit: number): void {
  array[at + ((bit >> 5) & 1)] ^= 1 << bit;
}
