/** Keeps the first layer's sums up to date for one seat, by adding and taking away the rows of the inputs that change. */
import { Gauges } from './gauges';
import { Floats, Ints, newArray, newObject } from './memory';
import { clamp, scramble } from './numbers';
import { addRows, claimRow, findRow, outputOf, Rows, Terms } from './rows';
import { Tuples } from './tuples';

/** The sorts of input that are no category. A smooth one has only a row that is scaled by its size. */
const NUMBER = 0;
const SMOOTH = 1;
const UNUSED = 2;
/** A number also has a row for each of its first few steps, so that what holds of 2 carries over to more. */
const STEPS = 3;
/** Beyond those, numbers up to this have a row each, and larger ones a few for each doubling. */
const EXACT = 16;
const SIZES = 256;
const MOST_TERMS_OF_INPUT = STEPS + 3;
const INPUT_SPREAD: f32 = 0.04;
/** Rounding errors build up, so the sums start afresh after this many outputs. */
const LIFETIME = 2048;

/** A number as an input: in proportion while it is small, and then as its logarithm. */
function sizeOf(value: i32): f32 {
  return 2 * Mathf.asinh(<f32>value / 8);
}

function bandOf(value: i32): i32 {
  if (<u32>(value + EXACT) <= <u32>(2 * EXACT)) return value;
  const band = EXACT + <i32>ceil<f32>(4 * Mathf.log2(abs<f32>(<f32>value) / <f32>EXACT));
  return value < 0 ? -band : band;
}

/** A number in a tuple, as two bits: for one or more, and for more than one. */
function heapOf(value: i32): i32 {
  return i32(value > 0) | (i32(value > 1) << 1);
}

/** A category is the count of its stored values, and then the key of each. */
function labelOf(category: Ints, value: i32): i32 {
  return <u32>value < <u32>category[0] ? category[1 + value] : 1;
}

@unmanaged
export class Accumulator {
  rows: Rows;
  outputs: Floats;
  /** Whether an input that has never been met gets a row. */
  grows: bool;
  count: i32;
  /** By input: what the host last wrote, and what the sums hold. Both are padded to whole vectors. */
  values: Ints;
  held: Ints;
  keys: Ints;
  /** By input: its sort, or the address of its category. */
  sorts: Ints;
  tuples: Tuples;
  sizes: Floats;
  sums: Floats;
  terms: Terms;
  gauges: Gauges;
  outputsLeft: i32;

  /** Lists the rows that take an input from one value to another. */
  listChange(terms: Terms, input: i32, from: i32, to: i32): void {
    const key = this.keys[input];
    const sort = this.sorts[input];
    if (sort === UNUSED) return;
    if (sort !== NUMBER && sort !== SMOOTH) {
      if (from !== 0) this.list(terms, key + labelOf(changetype<Ints>(sort), from), -1);
      if (to !== 0) this.list(terms, key + labelOf(changetype<Ints>(sort), to), 1);
      return;
    }
    this.list(terms, key, this.size(to) - this.size(from));
    if (sort === SMOOTH) return;
    const before = clamp(from, 0, STEPS);
    const after = clamp(to, 0, STEPS);
    for (let step = before + 1; step <= after; step++) this.list(terms, key + step, 1);
    for (let step = after + 1; step <= before; step++) this.list(terms, key + step, -1);
    if (from !== before) this.list(terms, key + bandOf(from), -1);
    if (to !== after) this.list(terms, key + bandOf(to), 1);
  }

  @inline
  private size(value: i32): f32 {
    return <u32>value < <u32>SIZES ? this.sizes[value] : sizeOf(value);
  }

  @inline
  private list(terms: Terms, key: i32, scale: f32): void {
    const hash = scramble(key);
    let row = hash & (this.rows.size - 1);
    if (this.rows.keys[row] !== hash)
      row = this.grows ? claimRow(this.rows, hash, INPUT_SPREAD) : findRow(this.rows, hash);
    if (row >= 0) terms.push(row, scale);
  }
}

export function newAccumulator(
  rows: Rows,
  outputs: i32,
  grows: bool,
  count: i32,
  values: Ints,
  keys: Ints,
  sorts: Ints,
  tuples: Tuples,
  gauges: Gauges,
): Accumulator {
  const own = newObject<Accumulator>();
  own.rows = rows;
  own.outputs = rows.at(outputs);
  own.grows = grows;
  own.count = count;
  own.values = values;
  own.held = newArray<i32>(count + 16);
  own.keys = keys;
  own.sorts = sorts;
  own.tuples = tuples;
  own.gauges = gauges;
  own.sizes = newArray<f32>(SIZES);
  for (let value = 0; value < SIZES; value++) own.sizes[value] = sizeOf(value);
  own.sums = newArray<f32>(rows.width);
  own.terms = changetype<Terms>(newArray<i32>(1 + 2 * MOST_TERMS_OF_INPUT * count));
  return own;
}

/** The next output is summed from scratch, with the weights as they are then. */
export function refresh(own: Accumulator): void {
  own.outputsLeft = 0;
}

/** A bit for each of 16 inputs that the sums do not hold as it is. */
function changesAt(values: usize, held: usize): i32 {
  const first = i16x8.narrow_i32x4_s(
    i32x4.eq(v128.load(values), v128.load(held)),
    i32x4.eq(v128.load(values, 16), v128.load(held, 16)),
  );
  const second = i16x8.narrow_i32x4_s(
    i32x4.eq(v128.load(values, 32), v128.load(held, 32)),
    i32x4.eq(v128.load(values, 48), v128.load(held, 48)),
  );
  return i8x16.bitmask(i8x16.narrow_i16x8_s(first, second)) ^ 0xffff;
}

/** What the weights add to the standing. */
export function output(own: Accumulator): f32 {
  const values = own.values;
  const held = own.held;
  const tuples = own.tuples;
  const terms = own.terms;
  if (own.outputsLeft-- === 0) {
    own.outputsLeft = LIFETIME;
    own.sums.clear(own.rows.width);
    held.clear(own.count);
    tuples.clear();
    own.gauges.clearPieces();
  }
  terms.count = 0;
  for (let first = 0; first < own.count; first += 16) {
    for (let bits = changesAt(values.address(first), held.address(first)); bits !== 0; bits &= bits - 1) {
      const input = first + ctz(bits);
      const from = held[input];
      const to = values[input];
      held[input] = to;
      own.listChange(terms, input, from, to);
      if (tuples.starts[input] === tuples.starts[input + 1]) continue;
      if (own.sorts[input] === NUMBER) {
        tuples.change(input, heapOf(to) - heapOf(from));
        continue;
      }
      own.gauges.changePiece(from, to);
      const pieces = changetype<Ints>(own.sorts[input]);
      tuples.change(input, labelOf(pieces, to) - labelOf(pieces, from));
    }
  }
  addRows(own.sums, own.rows, terms);
  return own.gauges.read() + tuples.read() + outputOf(own.sums, own.outputs, own.rows.width);
}

/** All that went into one output, from which its weights can be trained later. */
@unmanaged
export class Sample {
  /** What the output starts from. */
  start: f32;

  @inline
  gauges(): Terms {
    return changetype<Terms>(changetype<usize>(this) + 4);
  }

  /** The first is the bias. */
  @inline
  terms(): Terms {
    return changetype<Terms>(this.gauges().end());
  }

  /** A count, and then the places of that many weights. */
  @inline
  patterns(): Ints {
    return this.terms().end();
  }
}

export function mostSampleBytes(own: Accumulator): i32 {
  return 4 * (6 + 2 * own.gauges.count + 2 * MOST_TERMS_OF_INPUT * own.count + 2 * own.tuples.count);
}

/** Writes the sample of the last output, and gives its size in bytes. */
export function writeSample(own: Accumulator, sample: Sample): i32 {
  sample.start = own.gauges.values[0];
  own.gauges.list(sample.gauges());
  sample.terms().count = 0;
  for (let input = 0; input < own.count; input++)
    if (own.held[input] !== 0) own.listChange(sample.terms(), input, 0, own.held[input]);
  const patterns = sample.patterns();
  own.tuples.list(patterns);
  return <i32>(patterns.address(1 + patterns[0]) - changetype<usize>(sample));
}
