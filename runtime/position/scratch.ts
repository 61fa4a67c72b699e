const LARGEST_INDEXED = 1 << 22;
const LONGEST_INSERTION_SORT = 64;

export function doubled(array: Int32Array): Int32Array<ArrayBuffer> {
  const larger = new Int32Array(array.length * 2);
  larger.set(array);
  return larger;
}

function insertionSort(items: Int32Array, from: number, to: number): void {
  for (let i = from + 1; i < to; i++) {
    const value = items[i];
    let j = i;
    for (; j > from && items[j - 1] > value; j--) items[j] = items[j - 1];
    items[j] = value;
  }
}

/** Sorts in place. On a short range, calling the built-in sort costs more than the sorting. */
export function sortRange(items: Int32Array, from: number, to: number): void {
  if (to - from <= LONGEST_INSERTION_SORT) insertionSort(items, from, to);
  else items.subarray(from, to).sort();
}

/** A reusable set of integers that keeps insertion order and empties in constant time. */
export class ScratchSet {
  items = new Int32Array(64);
  size = 0;
  /** Where each small value would be in `items`. Stale entries are harmless, so it is never cleared. */
  private places = new Int32Array(128);

  has(value: number): boolean {
    if (value >>> 0 < this.places.length) {
      const place = this.places[value];
      return place < this.size && this.items[place] === value;
    }
    if (value >>> 0 < LARGEST_INDEXED) return false;
    for (let i = 0; i < this.size; i++) if (this.items[i] === value) return true;
    return false;
  }

  /** Returns whether the value is new. */
  add(value: number): boolean {
    if (this.has(value)) return false;
    if (value >>> 0 < LARGEST_INDEXED) {
      while (value >= this.places.length) this.places = doubled(this.places);
      this.places[value] = this.size;
    }
    this.push(value);
    return true;
  }

  /** Appends without a test, for use as a plain list. Returns the new size. */
  push(value: number): number {
    if (this.size === this.items.length) this.items = doubled(this.items);
    this.items[this.size++] = value;
    return this.size;
  }

  at(index: number): number {
    return this.items[index];
  }

  count(): number {
    return this.size;
  }

  /** Takes on another set's members. */
  assign(other: ScratchSet): void {
    if (other === this) return;
    this.size = 0;
    for (let i = 0; i < other.size; i++) this.add(other.items[i]);
  }

  /** Puts a set of cells in rising order. */
  sort(): void {
    const { items, places, size } = this;
    insertionSort(items, 0, size);
    for (let i = 0; i < size; i++) places[items[i]] = i;
  }
}
