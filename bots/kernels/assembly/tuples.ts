/** The total weight of the patterns on a board. Only the tuples whose cells changed are read again. */
import { Floats, Ints, newArray, newObject } from './memory';

const PATTERN_BITS = 20;
export const PATTERN_WEIGHTS = 1 << PATTERN_BITS;

/** Where the weight lies for the contents of a tuple under one of its keys. */
function patternAt(key: i32, contents: i32): i32 {
  return ((key ^ contents) * 0x9e3779b1) >>> (32 - PATTERN_BITS);
}

@unmanaged
export class Tuples {
  count: i32;
  weights: Floats;
  /** By tuple: a key for its place, and one for its shape. */
  keys: Ints;
  /** From `starts[input]`: pairs of a tuple that has that cell, and the factor of its place there. */
  members: Ints;
  starts: Ints;
  /** By tuple: a hash of its pieces, which is 0 if it is empty. */
  contents: Ints;
  /** By tuple: the bits of its contents without which it counts as empty. */
  needs: Ints;
  worths: Floats;
  changed: Ints;
  changes: i32;
  isChanged: Ints;
  total: f32;

  @inline
  isActive(tuple: i32, held: i32): bool {
    return (i32(held !== 0) & i32((this.needs[tuple] & ~held) === 0)) !== 0;
  }

  /** Empties the board. */
  clear(): void {
    this.contents.clear(this.count);
    this.worths.clear(this.count);
    this.total = 0;
  }

  /** `change` is the key of the new piece less that of the old. */
  @inline
  change(input: i32, change: i32): void {
    const members = this.members;
    const contents = this.contents;
    const changed = this.changed;
    const isChanged = this.isChanged;
    let changes = this.changes;
    for (let at = this.starts[input], end = this.starts[input + 1]; at < end; at += 2) {
      const tuple = members[at];
      contents[tuple] += change * members[at + 1];
      changed[changes] = tuple;
      changes += 1 - isChanged[tuple];
      isChanged[tuple] = 1;
    }
    this.changes = changes;
  }

  read(): f32 {
    const weights = this.weights;
    const keys = this.keys;
    const contents = this.contents;
    const worths = this.worths;
    const changed = this.changed;
    const isChanged = this.isChanged;
    let gain: f32 = 0;
    for (let i = 0, changes = this.changes; i < changes; i++) {
      const tuple = changed[i];
      const held = contents[tuple];
      const both = weights[patternAt(keys[2 * tuple], held)] + weights[patternAt(keys[2 * tuple + 1], held)];
      const worth = both * f32(this.isActive(tuple, held));
      gain += worth - worths[tuple];
      worths[tuple] = worth;
      isChanged[tuple] = 0;
    }
    this.changes = 0;
    return (this.total += gain);
  }

  /** Writes the count of the weights that `read` added up, and then their places. */
  list(into: Ints): void {
    let count = 0;
    for (let tuple = 0; tuple < this.count; tuple++) {
      const held = this.contents[tuple];
      into[count + 1] = patternAt(this.keys[2 * tuple], held);
      into[count + 2] = patternAt(this.keys[2 * tuple + 1], held);
      count += 2 * i32(this.isActive(tuple, held));
    }
    into[0] = count;
  }
}

export function newTuples(
  count: i32,
  weights: Floats,
  keys: Ints,
  needs: Ints,
  members: Ints,
  starts: Ints,
): Tuples {
  const tuples = newObject<Tuples>();
  tuples.count = count;
  tuples.weights = weights;
  tuples.keys = keys;
  tuples.needs = needs;
  tuples.members = members;
  tuples.starts = starts;
  tuples.contents = newArray<i32>(count);
  tuples.worths = newArray<f32>(count);
  tuples.changed = newArray<i32>(count + 1);
  tuples.isChanged = newArray<i32>(count);
  return tuples;
}
