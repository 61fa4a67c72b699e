const SLOT_BITS = 15;
/** Beyond this, probing gets slow, and so everything is forgotten. That also bounds the memory. */
const MOST_ENTRIES = 1 << (SLOT_BITS - 1);

/** Interns objects by short lists of integers, in an open-addressing hash table. The keys lie end to end, so that a hit touches little memory. */
export class Memo<T> {
  /** By hash: where an entry starts in `keys`, or 0. */
  private slots = new Int32Array(0);
  /** Each entry is the index of its value, the length of its key, and the key. */
  private keys = [0];
  private values: T[] = [];

  constructor(private readonly make: (key: readonly number[]) => T) {}

  get(numbers: readonly number[], from: number, to: number): T {
    if (this.values.length % MOST_ENTRIES === 0) this.forget();
    const { slots, keys, values } = this;
    let hash = 0;
    for (let i = from; i < to; i++) hash = Math.imul((hash ^ (hash >>> 15)) + numbers[i] + 1, 0x9e3779b1);
    let slot = hash >>> (32 - SLOT_BITS);
    for (let entry = slots[slot]; entry !== 0; entry = slots[(slot = (slot + 1) % slots.length)]) {
      if (keys[entry + 1] !== to - from) continue;
      let at = from;
      while (at < to && keys[entry + 2 + at - from] === numbers[at]) at++;
      if (at === to) return values[keys[entry]];
    }
    const key = numbers.slice(from, to);
    const value = this.make(key);
    slots[slot] = keys.length;
    keys.push(values.push(value) - 1, key.length, ...key);
    return value;
  }

  forget(): void {
    this.slots = new Int32Array(1 << SLOT_BITS);
    this.keys = [0];
    this.values = [];
  }
}
