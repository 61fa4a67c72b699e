/** The inner loops of the value network, as plain functions over typed arrays. */
import { PATTERN_BITS } from '../model/tables.js';

/** The slope of a hidden unit below zero, which keeps it from dying. */
export const LEAK = 0.05;

/** Adds a row, times `scale`, to the sums. */
export function addRow(sums: Float64Array, weights: Float32Array, row: number, scale: number): void {
  const width = sums.length;
  for (let i = 0, at = row * width; i < width; i += 4, at += 4) {
    sums[i] += scale * weights[at];
    sums[i + 1] += scale * weights[at + 1];
    sums[i + 2] += scale * weights[at + 2];
    sums[i + 3] += scale * weights[at + 3];
  }
}

/** Takes one row from the sums, adds another, and adds a third times `scale`, all in one pass. */
export function swapRows(
  sums: Float64Array,
  weights: Float32Array,
  out: number,
  into: number,
  scaled: number,
  scale: number,
): void {
  const width = sums.length;
  for (
    let i = 0, a = out * width, b = into * width, c = scaled * width;
    i < width;
    i += 2, a += 2, b += 2, c += 2
  ) {
    sums[i] += weights[b] - weights[a] + scale * weights[c];
    sums[i + 1] += weights[b + 1] - weights[a + 1] + scale * weights[c + 1];
  }
}

/** Adds `steps`, times `scale`, to a row. */
export function stepRow(weights: Float32Array, row: number, steps: Float64Array, scale: number): void {
  const width = steps.length;
  for (let i = 0, at = row * width; i < width; i += 2, at += 2) {
    weights[at] += scale * steps[i];
    weights[at + 1] += scale * steps[i + 1];
  }
}

/** The first sum is linear. The others are hidden units, whose output weights lie in the row `outputs`. */
export function outputOf(sums: Float64Array, weights: Float32Array, outputs: number): number {
  let total = 0;
  for (let i = 1, at = outputs * sums.length + 1; i < sums.length; i++, at++)
    total += weights[at] * ((1 + LEAK) * sums[i] + (1 - LEAK) * Math.abs(sums[i]));
  return sums[0] + total / 2;
}

/** The first input from `from` on whose slot no longer holds what was read from it, or their count. */
export function nextChange(source: Int32Array, slots: Int32Array, read: Int32Array, from: number): number {
  let input = from;
  while (input < slots.length && source[slots[input]] === read[input]) input++;
  return input;
}

/** Where the weight lies for the contents of a tuple under one of its keys. */
export function patternAt(key: number, contents: number): number {
  return Math.imul(key ^ contents, 0x9e3779b1) >>> (32 - PATTERN_BITS);
}

/** Looks up the first `count` of the tuples in `changed` afresh, and gives the change in their total. */
export function reweigh(
  changed: Int32Array,
  count: number,
  keys: Int32Array,
  contents: Int32Array,
  worths: Float32Array,
  weights: Float32Array,
): number {
  let change = 0;
  for (let i = 0; i < count; i++) {
    const tuple = changed[i];
    const held = contents[tuple];
    change -= worths[tuple];
    worths[tuple] =
      held === 0
        ? 0
        : weights[patternAt(keys[2 * tuple], held)] + weights[patternAt(keys[2 * tuple + 1], held)];
    change += worths[tuple];
  }
  return change;
}
