/** Rows of weights by key, with open addressing, and the vector loops over them. Those need a width that 16 divides. */
import { Floats, Ints, newObject } from './memory';
import { multiplyAdd, scramble, sumOfLanes } from './numbers';

const MOST_PROBES = 32;
/** The slope of a hidden unit below zero, which keeps it from dying. */
export const LEAK: f32 = 0.05;

@unmanaged
export class Rows {
  size: i32;
  width: i32;
  /** 0 marks a free row. */
  keys: Ints;
  weights: Floats;
  visits: Floats;

  @inline
  at(row: i32): Floats {
    return this.weights.from(row * this.width);
  }
}

export function newRows(size: i32, width: i32, keys: Ints, weights: Floats, visits: Floats): Rows {
  const rows = newObject<Rows>();
  rows.size = size;
  rows.width = width;
  rows.keys = keys;
  rows.weights = weights;
  rows.visits = visits;
  return rows;
}

/** The row of a key, or -1. */
export function findRow(rows: Rows, key: i32): i32 {
  const wanted = key === 0 ? 1 : key;
  for (let probe = 0; probe < MOST_PROBES; probe++) {
    const row = (wanted + probe) & (rows.size - 1);
    if (rows.keys[row] === wanted) return row;
    if (rows.keys[row] === 0) break;
  }
  return -1;
}

/**
 * As `findRow`, but a new key gets a row, with weights up to `spread` either way. It gives -1 if the table is full.
 * Hidden units start as twins, and a negative `spread` gives twins opposite weights, so that a new network outputs 0.
 */
export function claimRow(rows: Rows, key: i32, spread: f32): i32 {
  const wanted = key === 0 ? 1 : key;
  for (let probe = 0; probe < MOST_PROBES; probe++) {
    const row = (wanted + probe) & (rows.size - 1);
    const held = rows.keys[row] || atomic.cmpxchg<i32>(rows.keys.address(row), 0, wanted);
    if (held === wanted) return row;
    if (held !== 0) continue;
    for (let i = 2; i < rows.width; i += 2) {
      const share = <f32>scramble(scramble(key) + i) / <f32>i32.MAX_VALUE;
      rows.at(row)[i] = share * spread;
      rows.at(row)[i + 1] = share * abs(spread);
    }
    return row;
  }
  return -1;
}

/** A list of rows, each with the factor that it is added by. */
@unmanaged
export class Terms {
  count: i32;

  @inline
  row(index: i32): i32 {
    return load<i32>(changetype<usize>(this) + (index << 3), 4);
  }

  @inline
  scale(index: i32): f32 {
    return load<f32>(changetype<usize>(this) + (index << 3), 8);
  }

  @inline
  push(row: i32, scale: f32): void {
    const at = changetype<usize>(this) + (this.count++ << 3);
    store<i32>(at, row, 4);
    store<f32>(at, scale, 8);
  }

  /** The words that follow it. */
  @inline
  end(): Ints {
    return changetype<Ints>(this).from(1 + 2 * this.count);
  }
}

/** It keeps 16 sums at a time in registers. */
export function addRows(sums: Floats, rows: Rows, terms: Terms): void {
  const width = rows.width;
  const count = terms.count;
  for (let column = 0; column < width; column += 16) {
    const own = sums.address(column);
    const first = rows.weights.from(column);
    let a = v128.load(own);
    let b = v128.load(own, 16);
    let c = v128.load(own, 32);
    let d = v128.load(own, 48);
    for (let i = 0; i < count; i++) {
      const at = first.address(terms.row(i) * width);
      const scale = f32x4.splat(terms.scale(i));
      a = multiplyAdd(a, scale, v128.load(at));
      b = multiplyAdd(b, scale, v128.load(at, 16));
      c = multiplyAdd(c, scale, v128.load(at, 32));
      d = multiplyAdd(d, scale, v128.load(at, 48));
    }
    v128.store(own, a);
    v128.store(own, b, 16);
    v128.store(own, c, 32);
    v128.store(own, d, 48);
  }
}

export function addScaled(to: Floats, from: Floats, scale: f32, width: i32): void {
  const factor = f32x4.splat(scale);
  for (let i = 0; i < width; i += 8) {
    const own = to.address(i);
    const other = from.address(i);
    v128.store(own, multiplyAdd(v128.load(own), factor, v128.load(other)));
    v128.store(own, multiplyAdd(v128.load(own, 16), factor, v128.load(other, 16)), 16);
  }
}

/** The first sum is linear, and has no weight among the `outputs`. The others are hidden units. */
export function outputOf(sums: Floats, outputs: Floats, width: i32): f32 {
  const leak = f32x4.splat(LEAK);
  let total = f32x4.splat(0);
  for (let i = 0; i < width; i += 4) {
    const sum = v128.load(sums.address(i));
    const active = f32x4.pmax(sum, f32x4.mul(sum, leak));
    total = multiplyAdd(total, active, v128.load(outputs.address(i)));
  }
  return sums[0] + sumOfLanes(total);
}
