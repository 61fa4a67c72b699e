/** Population count and select on 32-bit words. Tables over 11 bits beat arithmetic, and keep the functions small enough to inline. */

const COUNTS = new Uint8Array(2048);
/** By 11 bits and then by rank: where that set bit lies. */
const PLACES = new Uint8Array(2048 * 16);
for (let part = 1; part < 2048; part++) {
  COUNTS[part] = COUNTS[part & (part - 1)] + 1;
  PLACES[part << 4] = lowestBit(part);
  PLACES.copyWithin((part << 4) + 1, (part & (part - 1)) << 4, ((part & (part - 1)) << 4) + 10);
}

export function bitCount(word: number): number {
  return COUNTS[word & 2047] + COUNTS[(word >>> 11) & 2047] + COUNTS[word >>> 22];
}

export function lowestBit(word: number): number {
  return 31 - Math.clz32(word & -word);
}

/** Where the set bit of some rank from 0 lies. It has no branch, since a random rank would defeat prediction. */
export function nthBit(word: number, rank: number): number {
  const low = COUNTS[word & 2047];
  const middle = COUNTS[(word >>> 11) & 2047];
  const isPastLow = (low - rank - 1) >> 31;
  const isPastMiddle = (low + middle - rank - 1) >> 31;
  const shift = (isPastLow & 11) + (isPastMiddle & 11);
  const left = rank - (isPastLow & low) - (isPastMiddle & middle);
  return shift + PLACES[(((word >>> shift) & 2047) << 4) | (left & 15)];
}
