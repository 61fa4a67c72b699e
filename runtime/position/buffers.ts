const LONGEST_INSERTION_SORT = 64;

/** @rare */
export function doubled(array: Int32Array): Int32Array<ArrayBuffer> {
  const larger = new Int32Array(array.length * 2);
  larger.set(array);
  return larger;
}

export function insertionSort(items: Int32Array, from: number, to: number): void {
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
  else sortLongRange(items, from, to);
}

/** @host */
export function sortLongRange(items: Int32Array, from: number, to: number): void {
  items.subarray(from, to).sort();
}
