/** The mean and the variance of each input over the latest samples. */
import type { Sample } from './network.js';

const WINDOW = 1024;
/** How much of the old figures a window keeps. */
const MEMORY = 0.75;
/** An input with a smaller mean is left uncentred, so that it costs nothing while it is 0. */
const LEAST_MEAN = 0.12;

export class Spreads {
  /** By row. The mean is 0 unless the row is among `common`. */
  readonly means: Float32Array;
  readonly variances: Float32Array;
  common: number[] = [];
  private readonly sums: Float32Array;
  private readonly squares: Float32Array;
  private readonly met: number[] = [];
  private count = 0;
  private weight = 0;

  constructor(rows: number) {
    [this.means, this.variances, this.sums, this.squares] = [0, 0, 0, 0].map(() => new Float32Array(rows));
  }

  add({ rows, scales }: Sample): void {
    const { sums, squares } = this;
    for (let i = 0; i < rows.length; i++) {
      if (squares[rows[i]] === 0) this.met.push(rows[i]);
      sums[rows[i]] += scales[i];
      squares[rows[i]] += scales[i] * scales[i];
    }
    this.weight++;
    if (++this.count % WINDOW === 0 || this.count === WINDOW / 16) this.settle();
  }

  private settle(): void {
    const { sums, squares, means, variances, weight } = this;
    this.common = [];
    for (const row of this.met) {
      const mean = sums[row] / weight;
      means[row] = Math.abs(mean) < LEAST_MEAN ? 0 : mean;
      variances[row] = Math.max(0, squares[row] / weight - mean * mean);
      if (means[row] !== 0) this.common.push(row);
      sums[row] *= MEMORY;
      // It never decays to 0, which would mark the row as new.
      squares[row] = Math.max(1e-9, MEMORY * squares[row]);
    }
    this.weight *= MEMORY;
  }
}
