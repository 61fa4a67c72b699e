import { doubled, insertionSort } from './buffers.js';

const LARGEST_INDEXED = 1 << 22;

/** The order of cells where it is not that of their numbers. */
interface CellOrder {
  sortMembers(items: Int32Array, size: number): void;
}

/** A reusable set of integers that keeps insertion order and empties in constant time. */
export class ScratchSet {
  items = new Int32Array(64);
  size = 0;
  /** Where each small value would be in `items`. Stale entries are harmless, so it is never cleared. */
  private places = new Int32Array(128);

  constructor(private readonly growth: CellOrder | null = null) {}

  has(value: number): boolean {
    return value >>> 0 < this.places.length ? this.isAt(this.places[value], value) : this.hasUnindexed(value);
  }

  /** Returns whether the value is new. */
  add(value: number): boolean {
    const { places, items, size } = this;
    if (value >>> 0 >= places.length || size === items.length) return this.addWithRoom(value);
    if (this.isAt(places[value], value)) return false;
    places[value] = size;
    items[size] = value;
    this.size = size + 1;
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
    if (this.growth === null) insertionSort(items, 0, size);
    else this.growth.sortMembers(items, size);
    for (let i = 0; i < size; i++) if (items[i] >>> 0 < places.length) places[items[i]] = i;
  }

  /** It is one test and not two, since neither could be predicted. */
  private isAt(place: number, value: number): boolean {
    return ((this.items[place] ^ value) | ((this.size - 1 - place) >> 31)) === 0;
  }

  /** @rare */
  private hasUnindexed(value: number): boolean {
    if (value >>> 0 < LARGEST_INDEXED) return false;
    for (let i = 0; i < this.size; i++) if (this.items[i] === value) return true;
    return false;
  }

  /** @rare */
  private addWithRoom(value: number): boolean {
    if (this.has(value)) return false;
    if (value >>> 0 < LARGEST_INDEXED) {
      while (value >= this.places.length) this.places = doubled(this.places);
      this.places[value] = this.size;
    }
    this.push(value);
    return true;
  }
}

/** An empty set from a position's pool. It is valid until `scratchTop` is wound back past it. */
export function scratchSet(pool: {
  readonly scratchSets: ScratchSet[];
  scratchTop: number;
  readonly growth?: CellOrder | null;
}): ScratchSet {
  if (pool.scratchTop === pool.scratchSets.length) pool.scratchSets.push(new ScratchSet(pool.growth));
  const set = pool.scratchSets[pool.scratchTop++];
  set.size = 0;
  return set;
}
