const FEWEST_BITS = 8;

/** An open-addressing hash table from moves to numbers from 1. A `Map` takes twice as long, and listing actions asks for every move. */
export class MoveTable {
  size = 0;
  /** Pairs of a move and its number. At most half are in use. */
  private pairs = new Int32Array(2 << FEWEST_BITS);
  private shift = 32 - FEWEST_BITS;

  /** 0 for a move that has none. */
  get(move: number): number {
    return this.pairs[this.placeOf(move) + 1];
  }

  /** The move must be new. */
  add(move: number, number: number): void {
    const old = this.pairs;
    if (4 * ++this.size > old.length) {
      this.pairs = new Int32Array(2 * old.length);
      this.shift--;
      for (let at = 0; at < old.length; at += 2) if (old[at + 1] !== 0) this.put(old[at], old[at + 1]);
    }
    this.put(move, number);
  }

  private put(move: number, number: number): void {
    const at = this.placeOf(move);
    this.pairs[at] = move;
    this.pairs[at + 1] = number;
  }

  private placeOf(move: number): number {
    const { pairs } = this;
    let at = (Math.imul(move, 0x9e3779b1) >>> this.shift) << 1;
    while (pairs[at] !== move && pairs[at + 1] !== 0) at = (at + 2) & (pairs.length - 1);
    return at;
  }
}
