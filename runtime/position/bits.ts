/** Operations on 32-bit words. WebAssembly has an instruction for the first three, and uses that. */

/** A number that need not fit 32 bits. In code that is compiled to WebAssembly, any other `number` wraps round. */
export type Float = number;

/** Tables over 11 bits beat arithmetic, and keep the function small enough to inline. */
const COUNTS = new Uint8Array(2048);
for (let part = 1; part < 2048; part++) COUNTS[part] = COUNTS[part & (part - 1)] + 1;

/** By byte and then by rank: where that set bit lies. */
export const BIT_PLACES = /* @__PURE__ */ Uint8Array.from({ length: 256 * 8 }, (_, at) => {
  let rest = at >> 3;
  for (let rank = at & 7; rank > 0; rank--) rest &= rest - 1;
  return rest === 0 ? 0 : lowestBit(rest);
});

export function bitCount(word: number): number {
  return COUNTS[word & 2047] + COUNTS[(word >>> 11) & 2047] + COUNTS[word >>> 22];
}

export function lowestBit(word: number): number {
  return 31 - Math.clz32(word & -word);
}

/** The high word of the product of two unsigned words. It goes by halves, since a double holds only 53 bits. */
export function multiplyHigh(word: number, count: number): number {
  return Math.floor(((word >>> 16) * count + Math.floor(((word & 0xffff) * count) / 0x10000)) / 0x10000);
}

/** Where the set bit of some rank from 0 lies, among 64. It has no branch, since a random rank would defeat prediction. */
export function nthBit(low: number, high: number, rank: number): number {
  const below = bitCount(low);
  const isHigh = (below - rank - 1) >> 31;
  return (isHigh & 32) + nthInWord(low ^ ((low ^ high) & isHigh), rank - (below & isHigh));
}

function nthInWord(word: number, rank: number): number {
  const shift =
    (((bitCount(word & 0xff) - rank - 1) >> 31) & 8) +
    (((bitCount(word & 0xffff) - rank - 1) >> 31) & 8) +
    (((bitCount(word & 0xffffff) - rank - 1) >> 31) & 8);
  const left = rank - bitCount(word & ~(-1 << shift));
  return shift + BIT_PLACES[(((word >>> shift) & 0xff) << 3) | left];
}
