/** Copies some of a position's slots into the kernels' memory. One bulk copy costs as much as a dozen single ones. */

/** A run goes on over gaps up to this long, and is copied in bulk if it has this many slots that are wanted. */
const RUN = { widestGap: 48, fewest: 12 };

export class SlotCopier {
  /** The slots in the order of their copies, with those that lie in the gaps. */
  readonly slots: number[] = [];
  /** By slot: the index of its copy. */
  readonly places: ReadonlyMap<number, number>;
  private readonly runs: Int32Array[] = [];
  private readonly singles: number[] = [];

  /** The copies start at the index `first`. */
  constructor(
    private readonly source: Int32Array,
    wanted: readonly number[],
    private readonly first: number,
  ) {
    const sorted = wanted.toSorted((a, b) => a - b);
    const copied: number[][] = [];
    for (let start = 0, end = 1; start < sorted.length; start = end++) {
      while (end < sorted.length && sorted[end] - sorted[end - 1] <= RUN.widestGap) end++;
      if (end - start < RUN.fewest) {
        this.singles.push(...sorted.slice(start, end));
        continue;
      }
      const run = source.subarray(sorted[start], sorted[end - 1] + 1);
      this.runs.push(run);
      copied.push(Array.from(run, (_, i) => sorted[start] + i));
    }
    this.slots = [...copied.flat(), ...this.singles];
    this.places = new Map(this.slots.map((slot, i) => [slot, first + i]));
  }

  copyTo(target: Int32Array): void {
    const { source, runs, singles } = this;
    let at = this.first;
    for (let i = 0; i < runs.length; at += runs[i++].length) target.set(runs[i], at);
    for (let i = 0; i < singles.length; i++) target[at + i] = source[singles[i]];
  }
}
