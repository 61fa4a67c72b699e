/** The patterns round a cell as one seat sees them, alike under the board's symmetries. A pattern has two bits a cell. */
import { OFF_BOARD } from './groups';
import { Ints, newArray, newObject } from './memory';

export const LARGEST_RING = 8;
export const PATTERNS = 1 << (2 * LARGEST_RING);
/** Marks an entry that has been worked out, and one whose ring has no pieces. */
const KNOWN = PATTERNS;
const BARE = 2 * PATTERNS;

@unmanaged
export class Shapes {
  seat: i32;
  ring: i32;
  /** How each symmetry reorders a ring. */
  turns: Ints;
  turnCount: i32;
  /** By pattern as it lies on the board: its least image, and three bits for where each of its places goes. */
  entries: Ints;

  @inline
  of(pattern: i32): i32 {
    if (this.entries[2 * pattern] === 0) this.workOut(pattern);
    return this.entries[2 * pattern] & (PATTERNS - 1);
  }

  /** Call `of` first, as for `placeOf`. */
  @inline
  isBare(pattern: i32): bool {
    return (this.entries[2 * pattern] & BARE) !== 0;
  }

  @inline
  placeOf(pattern: i32, place: i32): i32 {
    return (this.entries[2 * pattern + 1] >> (3 * place)) & 7;
  }

  private imageOf(pattern: i32, turn: i32): i32 {
    let image = 0;
    for (let i = 0; i < this.ring; i++) {
      const owner = (pattern >> (2 * this.turns[turn * this.ring + i])) & 3;
      image |= (this.seat === 2 && owner % OFF_BOARD !== 0 ? 3 - owner : owner) << (2 * i);
    }
    return image;
  }

  private workOut(pattern: i32): void {
    let least = PATTERNS;
    for (let turn = 0; turn < this.turnCount; turn++) least = min(least, this.imageOf(pattern, turn));
    let places = -1;
    for (let turn = 0; turn < this.turnCount; turn++) {
      if (this.imageOf(pattern, turn) !== least) continue;
      for (let i = 0; i < this.ring; i++) {
        const shift = 3 * this.turns[turn * this.ring + i];
        places = (places & ~(7 << shift)) | (min(i, (places >> shift) & 7) << shift);
      }
    }
    const hasPieces = ((pattern ^ (pattern >> 1)) & 0x5555) !== 0;
    this.entries[2 * pattern] = least | KNOWN | (hasPieces ? 0 : BARE);
    this.entries[2 * pattern + 1] = places;
  }
}

export function newShapes(seat: i32, ring: i32, turns: Ints, turnCount: i32): Shapes {
  const own = newObject<Shapes>();
  own.seat = seat;
  own.ring = ring;
  own.turns = turns;
  own.turnCount = turnCount;
  own.entries = newArray<i32>(2 * PATTERNS);
  return own;
}
