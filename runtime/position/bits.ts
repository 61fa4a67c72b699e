/** Words as sets of 32 members. */

function countsByByte(word: number): number {
  const pairs = (word - ((word >>> 1) & 0x55555555)) | 0;
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return (nibbles + (nibbles >>> 4)) & 0x0f0f0f0f;
}

export function bitCount(word: number): number {
  return Math.imul(countsByByte(word), 0x01010101) >>> 24;
}

export function lowestBit(word: number): number {
  return 31 - Math.clz32(word & -word);
}

/** By byte and then by rank: where that set bit lies. */
const NTH_IN_BYTE = new Uint8Array(256 * 8);
for (let byte = 0; byte < 256; byte++) {
  for (let rest = byte, rank = 0; rest !== 0; rest &= rest - 1)
    NTH_IN_BYTE[byte * 8 + rank++] = lowestBit(rest);
}

/** Where the set bit of some rank from 0 lies. It has no branch, since a random rank would defeat prediction. */
export function nthBit(word: number, rank: number): number {
  const totals = Math.imul(countsByByte(word), 0x01010101);
  const bytesPassed = (((Math.imul(rank, 0x01010101) | 0x80808080) - totals) >>> 7) & 0x01010101;
  const shift = Math.imul(bytesPassed, 0x08080808) >>> 24;
  const passed = ((totals << 8) >>> shift) & 255;
  return shift + NTH_IN_BYTE[((word >>> shift) & 255) * 8 + rank - passed];
}
