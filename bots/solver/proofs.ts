const BYTES_PER_ENTRY = 42;

/** What has been proved about positions. When it is full the cheaper of two entries goes, which costs only time. */
export class Proofs {
  /** Proved bounds on the first seat's value, and how many plies each proof takes. */
  readonly lower: Float64Array;
  readonly upper: Float64Array;
  readonly lowerHeight: Int16Array;
  readonly upperHeight: Int16Array;
  /** The last question that the depth left open here, and that depth. */
  readonly openQuestion: Int32Array;
  readonly openDepth: Int16Array;
  readonly move: Int32Array;
  /** The nodes that the entry stands for. 0 marks a free one. */
  private readonly work: Int32Array;
  private readonly keys: Int32Array;
  private readonly size: number;

  constructor(bytes: number) {
    const size = (this.size = 2 ** Math.floor(Math.log2(bytes / BYTES_PER_ENTRY)));
    this.lower = new Float64Array(size);
    this.upper = new Float64Array(size);
    this.lowerHeight = new Int16Array(size);
    this.upperHeight = new Int16Array(size);
    this.openQuestion = new Int32Array(size);
    this.openDepth = new Int16Array(size);
    this.move = new Int32Array(size);
    this.work = new Int32Array(size);
    this.keys = new Int32Array(2 * size);
  }

  /** The entry's index, or -1. */
  find(low: number, high: number): number {
    const at = low & (this.size - 1);
    return this.holds(at, low, high) ? at : this.holds(at ^ 1, low, high) ? at ^ 1 : -1;
  }

  /** The entry's index, with a blank entry made if there was none. */
  claim(low: number, high: number, work: number): number {
    let at = this.find(low, high);
    if (at < 0) {
      at = low & (this.size - 1);
      if (this.work[at ^ 1] < this.work[at]) at ^= 1;
      this.keys[2 * at] = low;
      this.keys[2 * at + 1] = high;
      this.lower[at] = -Infinity;
      this.upper[at] = Infinity;
      this.openQuestion[at] = this.work[at] = 0;
    }
    this.work[at] = Math.min(2 ** 30, Math.max(this.work[at], work + 1));
    return at;
  }

  private holds(at: number, low: number, high: number): boolean {
    return this.keys[2 * at] === low && this.keys[2 * at + 1] === high && this.work[at] !== 0;
  }
}
