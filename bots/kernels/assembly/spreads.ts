/** The mean and the variance of each input over the latest samples. */
import { Floats, Ints, newArray, newObject } from './memory';
import { Terms } from './rows';

const WINDOW = 1024;
/** How much of the old figures a window keeps. */
const MEMORY: f32 = 0.75;
/** An input with a smaller mean is left uncentred, so that it costs nothing while it is 0. */
const LEAST_MEAN: f32 = 0.12;

@unmanaged
export class Spreads {
  /** By row. The mean is 0 unless the row is among the `common` ones. */
  means: Floats;
  variances: Floats;
  common: Ints;
  commonCount: i32;
  sums: Floats;
  squares: Floats;
  met: Ints;
  metCount: i32;
  samples: i32;
  weight: f32;

  add(terms: Terms): void {
    for (let i = 0; i < terms.count; i++) {
      const row = terms.row(i);
      const scale = terms.scale(i);
      if (this.squares[row] === 0) this.met[this.metCount++] = row;
      this.sums[row] += scale;
      this.squares[row] += scale * scale;
    }
    this.weight += 1;
    if (++this.samples % WINDOW === 0 || this.samples === WINDOW / 16) this.settle();
  }

  private settle(): void {
    this.commonCount = 0;
    for (let i = 0; i < this.metCount; i++) {
      const row = this.met[i];
      const mean = this.sums[row] / this.weight;
      this.means[row] = abs(mean) < LEAST_MEAN ? 0 : mean;
      this.variances[row] = max<f32>(0, this.squares[row] / this.weight - mean * mean);
      if (this.means[row] !== 0) this.common[this.commonCount++] = row;
      this.sums[row] = abs(this.sums[row]) < 1e-9 ? 0 : MEMORY * this.sums[row];
      // It never decays to 0, which would mark the row as new.
      this.squares[row] = max<f32>(1e-9, MEMORY * this.squares[row]);
    }
    this.weight *= MEMORY;
  }
}

export function newSpreads(rows: i32): Spreads {
  const own = newObject<Spreads>();
  own.means = newArray<f32>(rows);
  own.variances = newArray<f32>(rows);
  own.sums = newArray<f32>(rows);
  own.squares = newArray<f32>(rows);
  own.common = newArray<i32>(rows);
  own.met = newArray<i32>(rows);
  return own;
}
