const SLOT_BITS = 13;

/** Shares the objects made from short runs of integers. A collision evicts, so the memory is bounded. */
export class Memo<T> {
  private readonly entries = new Array<{ key: number[]; value: T } | undefined>(1 << SLOT_BITS);

  constructor(private readonly make: (key: readonly number[]) => T) {}

  get(numbers: readonly number[], from: number, to: number): T {
    let hash = 0;
    for (let i = from; i < to; i++) hash = Math.imul((hash ^ (hash >>> 15)) + numbers[i] + 1, 0x9e3779b1);
    const slot = hash >>> (32 - SLOT_BITS);
    const entry = this.entries[slot];
    if (entry !== undefined && entry.key.length === to - from) {
      let at = from;
      while (at < to && entry.key[at - from] === numbers[at]) at++;
      if (at === to) return entry.value;
    }
    const key = numbers.slice(from, to);
    const value = this.make(key);
    this.entries[slot] = { key, value };
    return value;
  }
}
