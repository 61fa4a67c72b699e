/** Breadth-first search of all that the seats can reach together. */
import { LimitMet, type Ply } from './contract.js';
import type { Walker } from './walker.js';

/** Its parent and its move, and two slots of 64 bits in the table of keys. */
const BYTES_PER_POSITION = 24;

class KeySet {
  private readonly words: Int32Array;

  constructor(private readonly slots: number) {
    this.words = new Int32Array(2 * slots);
  }

  /** Returns whether the key is new. */
  add([low, high]: Int32Array): boolean {
    const { words, slots } = this;
    for (let at = (high >>> 0) % slots; ; at = (at + 1) % slots) {
      // The lowest bit marks a slot as taken.
      if (words[2 * at] === (low | 1) && words[2 * at + 1] === high) return false;
      if (words[2 * at] !== 0) continue;
      words[2 * at] = low | 1;
      words[2 * at + 1] = high;
      return true;
    }
  }
}

/** Asks `isWanted` at each finished position, nearest first, until it says yes. Returns whether it did. */
export function findEnding(walker: Walker, bytes: number, isWanted: (line: Ply[]) => boolean): boolean {
  const { search } = walker;
  const capacity = Math.floor(bytes / BYTES_PER_POSITION);
  const parents = new Int32Array(capacity);
  const moves = new Int32Array(capacity);
  const seen = new KeySet(2 * capacity);
  let size = 1;

  /** The positions that lead to the one on the board, with the ply that reached each. */
  const trail: number[] = [];
  const line: Ply[] = [];

  /** Playing the moves keeps the memory small, and gives the rules their history. Neighbours in the queue share most of theirs. */
  function playTo(position: number): void {
    const ahead: number[] = [];
    // A position's number is above its parent's, so the greater of the two is never the shared one.
    for (let at = position; at !== (trail.at(-1) ?? 0);) {
      if (at > (trail.at(-1) ?? 0)) {
        ahead.push(at);
        at = parents[at];
      } else {
        search.unmake();
        trail.pop();
        line.pop();
      }
    }
    for (const at of ahead.reverse()) {
      const seat = search.turn();
      search.make(seat, moves[at]);
      trail.push(at);
      line.push([seat, moves[at]]);
    }
  }

  function visit(position: number): boolean {
    const offered = walker.moves();
    for (const move of offered) {
      walker.make(search.turn(), move);
      walker.updateKey();
      search.unmake();
      if (!walker.dependsOnRoute && !seen.add(walker.key)) continue;
      if (size === capacity) throw new LimitMet('memory');
      parents[size] = position;
      moves[size++] = move;
    }
    return offered.length === 0 && isWanted([...line]);
  }

  return search.p.undoing(() => {
    for (let position = 0; position < size; position++) {
      playTo(position);
      if (search.p.undoing(() => visit(position))) return true;
    }
    return false;
  });
}
