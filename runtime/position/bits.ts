/** Operations on 32-bit words. WebAssembly has an instruction for each, and uses that. */

/** A number that need not fit 32 bits. In code that is compiled to WebAssembly, any other `number` wraps round. */
export type Float = number;

export function bitCount(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

export function lowestBit(word: number): number {
  return 31 - Math.clz32(word & -word);
}

/** The high word of the product of two unsigned words. It goes by halves, since a double holds only 53 bits. */
export function multiplyHigh(word: number, count: number): number {
  return Math.floor(((word >>> 16) * count + Math.floor(((word & 0xffff) * count) / 0x10000)) / 0x10000);
}
