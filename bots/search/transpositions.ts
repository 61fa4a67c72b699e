export const Bound = { exact: 0, lower: 1, upper: 2 } as const;

/** About 1.7 MB. */
const ENTRIES = 1 << 16;

/** The transposition table. Its replacement policy is always-replace. */
export class Transpositions {
  readonly values = new Float64Array(ENTRIES);
  readonly moves = new Int32Array(ENTRIES);
  readonly depths = new Int8Array(ENTRIES);
  readonly bounds = new Int8Array(ENTRIES);
  /** The judge's value, for a search that keeps it. */
  readonly judged = new Float32Array(ENTRIES);
  private readonly hashes = new Float64Array(ENTRIES).fill(-1);

  clear(): void {
    this.hashes.fill(-1);
  }

  /** The entry's index, or -1. */
  find(hash: number): number {
    const at = indexOf(hash);
    return this.hashes[at] === hash ? at : -1;
  }

  /** Gives the entry's index. */
  store(hash: number, depth: number, value: number, bound: number, move: number): number {
    const at = indexOf(hash);
    this.hashes[at] = hash;
    this.depths[at] = depth;
    this.values[at] = value;
    this.bounds[at] = bound;
    this.moves[at] = move;
    return at;
  }
}

function indexOf(hash: number): number {
  return (hash >>> 16) & (ENTRIES - 1);
}
