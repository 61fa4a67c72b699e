/** Where weights are kept. The tables lie in one shared memory, so that threads can learn together without locks. */
import type { Address, Kernels } from '../kernels/kernels.js';

/** Rows of weights by key, which the kernels' `findRow` and `claimRow` look up. A key of 0 marks a free row. */
export interface Rows {
  readonly address: Address;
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

export function newRows(kernels: Kernels, size: number, width: number): Rows {
  const [keys, weights, visits] = [kernels.ints(size), kernels.floats(size * width), kernels.floats(size)];
  const address = kernels.run.newRows(size, width, keys.byteOffset, weights.byteOffset, visits.byteOffset);
  return { address, width, keys, weights, visits };
}

export function newPatterns(kernels: Kernels, size: number): Patterns {
  return { weights: kernels.floats(size), visits: kernels.floats(size) };
}
