/** Where weights are kept. A table is plain typed arrays, so that threads can share it and learn without locks. */
import { scramble } from '../../runtime/index.js';

/** Rows of weights by key, with open addressing. A key of 0 marks a free row. */
export interface Rows {
  readonly width: number;
  readonly keys: Int32Array;
  readonly weights: Float32Array;
  /** By row: how often it has been trained, which sets the size of its steps. */
  readonly visits: Float32Array;
}

/** Single weights at hashed places. There are too many to keep their keys, and a few collisions do no harm. */
export interface Patterns {
  readonly weights: Float32Array;
  readonly visits: Float32Array;
}

export const PATTERN_BITS = 20;
const MOST_PROBES = 32;

export type Allocate = (bytes: number) => ArrayBufferLike;

export function newRows(bits: number, width: number, allocate: Allocate): Rows {
  const words = (each: number): ArrayBufferLike => allocate((4 * each) << bits);
  return {
    width,
    keys: new Int32Array(words(1)),
    weights: new Float32Array(words(width)),
    visits: new Float32Array(words(1)),
  };
}

export function newPatterns(allocate: Allocate): Patterns {
  const [weights, visits] = [0, 1].map(() => new Float32Array(allocate(4 << PATTERN_BITS)));
  return { weights, visits };
}

/** The row of a key, or -1. */
export function findRow(keys: Int32Array, key: number): number {
  const mask = keys.length - 1;
  const wanted = key || 1;
  for (let probe = 0, row = key & mask; probe < MOST_PROBES; probe++, row = (row + 1) & mask) {
    if (keys[row] === wanted) return row;
    if (keys[row] === 0) break;
  }
  return -1;
}

/** As `findRow`, but a new key gets a row, with weights up to `spread` either way. It gives -1 if the table is full. */
export function claimRow({ keys, weights, width }: Rows, key: number, spread: number): number {
  const mask = keys.length - 1;
  const wanted = key || 1;
  for (let probe = 0, row = key & mask; probe < MOST_PROBES; probe++, row = (row + 1) & mask) {
    const held = keys[row] || Atomics.compareExchange(keys, row, 0, wanted);
    if (held === wanted) return row;
    if (held !== 0) continue;
    for (let i = 1; i < width; i++)
      weights[row * width + i] = spread * scramble(scramble(key) + i) * 2 ** -31;
    return row;
  }
  return -1;
}
