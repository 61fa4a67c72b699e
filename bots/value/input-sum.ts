/** Keeps the first layer's sums up to date with some inputs, by adding and taking away the rows of those that change. */
import { scramble } from '../../runtime/index.js';
import { keyOf, type Category, type Input } from '../features/slots.js';
import { addRow, nextChange, swapRows } from './kernels.js';

/** Numbers up to this have a row each, and larger ones a few for each doubling. */
const EXACT = 16;
const SIZES = Float32Array.from({ length: 256 }, (_, value) => 2 * Math.asinh(value / 8));

/** A number as an input: in proportion while it is small, and then as its logarithm. */
const sizeOf = (value: number): number =>
  value >= 0 && value < SIZES.length ? SIZES[value] : 2 * Math.asinh(value / 8);

const bandOf = (value: number): number =>
  Math.abs(value) <= EXACT
    ? value
    : Math.sign(value) * (EXACT + Math.ceil(4 * Math.log2(Math.abs(value) / EXACT)));

/** Gives the row of a key, or -1. */
export type RowFinder = (key: number) => number;

/** An input that is not 0 has a row for its value, unless it is smooth. A number has a row that is scaled by its size. */
export class InputSum {
  private readonly slots: Int32Array;
  private readonly keys: Int32Array;
  private readonly valueKeys: (Int32Array | null)[];
  private readonly isSmooth: boolean[];
  private readonly values: Int32Array;
  private readonly valueRows: Int32Array;
  private readonly sizeRows: Int32Array;

  constructor(
    inputs: readonly Input[],
    salt: number,
    private readonly rowOf: RowFinder,
    private readonly weights: Float32Array,
  ) {
    const known = new Map<Category, Int32Array>();
    this.valueKeys = inputs.map(({ category }) => {
      if (!category) return null;
      const { labels, indices } = category;
      if (!known.has(category))
        known.set(
          category,
          Int32Array.from(indices, (at) => keyOf(labels[at] ?? '')),
        );
      return known.get(category)!;
    });
    this.isSmooth = inputs.map(({ isSmooth }) => isSmooth === true);
    this.slots = Int32Array.from(inputs, ({ slot }) => slot);
    this.keys = Int32Array.from(inputs, ({ name }) => keyOf(name) ^ salt);
    this.values = new Int32Array(inputs.length);
    this.valueRows = new Int32Array(inputs.length).fill(-1);
    this.sizeRows = new Int32Array(inputs.length).fill(-1);
  }

  /** Call it when the sums have been zeroed. */
  forget(): void {
    this.values.fill(0);
    this.valueRows.fill(-1);
  }

  update(source: Int32Array, sums: Float64Array): void {
    const { slots, values, valueRows, sizeRows, weights, keys } = this;
    for (
      let i = nextChange(source, slots, values, 0);
      i < slots.length;
      i = nextChange(source, slots, values, i + 1)
    ) {
      const value = source[slots[i]];
      const valueKeys = this.valueKeys[i];
      const valueKey = valueKeys === null ? bandOf(value) : value < valueKeys.length ? valueKeys[value] : 1;
      const out = valueRows[i];
      const into = (valueRows[i] =
        value === 0 || this.isSmooth[i] ? -1 : this.rowOf(scramble(keys[i] + valueKey)));
      if (valueKeys === null && values[i] === 0) sizeRows[i] = this.rowOf(keys[i]);
      const growth = valueKeys === null ? sizeOf(value) - sizeOf(values[i]) : 0;
      if (out >= 0 && into >= 0)
        swapRows(sums, weights, out, into, Math.max(0, sizeRows[i]), sizeRows[i] < 0 ? 0 : growth);
      else {
        if (out >= 0 || into >= 0) addRow(sums, weights, Math.max(out, into), into < 0 ? -1 : 1);
        if (sizeRows[i] >= 0) addRow(sums, weights, sizeRows[i], growth);
      }
      values[i] = value;
    }
  }

  /** Appends the rows that are in the sums, and their scales. */
  collect(rows: number[], scales: number[]): void {
    const { values, valueRows, sizeRows } = this;
    for (let i = 0; i < values.length; i++) {
      if (values[i] === 0) continue;
      if (valueRows[i] >= 0) {
        rows.push(valueRows[i]);
        scales.push(1);
      }
      if (sizeRows[i] >= 0) {
        rows.push(sizeRows[i]);
        scales.push(sizeOf(values[i]));
      }
    }
  }
}
