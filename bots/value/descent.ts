/** Stochastic gradient descent. Each step is normalised to take a set share off the error, so one rate suits any game. */
import { addRow, LEAK, outputOf, stepRow } from './kernels.js';
import { outputRow, type Layers, type Sample } from './network.js';
import { Spreads } from './spreads.js';

/** By part: the share of the error that its first steps take off. */
const RATES = { patterns: 0.5, linear: 0.03, hidden: 0.06, outputs: 0.01, standing: 0.01 };
/** Steps shrink with the square root of a weight's visits, from about this many on. */
const PATIENCE = { patterns: 300, rows: 30_000 };
const LARGEST_ERROR = 2;
const LEAST_VARIANCE = 0.1;
const LEAST_LENGTH = 10;
const BIAS_SHARE = 0.03;

export class Descent {
  private readonly sums: Float64Array;
  private readonly steps: Float64Array;
  private readonly outputs: number;
  private readonly spreads: Spreads;
  /** By row, and 0 between steps. */
  private readonly deviations: Float32Array;

  constructor(
    private readonly layers: Layers,
    /** Whether outputs go through `tanh`, with cross-entropy as the loss. */
    private readonly isSquashed: boolean,
    /** Scales every step but that of the standing's weight. */
    private readonly boldness = 1,
  ) {
    this.sums = new Float64Array(layers.rows.width);
    this.steps = new Float64Array(layers.rows.width);
    this.spreads = new Spreads(layers.rows.keys.length);
    this.deviations = new Float32Array(layers.rows.keys.length);
    this.outputs = outputRow(layers.rows);
  }

  train(sample: Sample, target: number): void {
    const output = this.forward(sample);
    const miss = target - (this.isSquashed ? Math.tanh(output) : output);
    const error = Math.max(-LARGEST_ERROR, Math.min(LARGEST_ERROR, miss));
    if (!Number.isFinite(error)) return;
    this.stepRows(sample, error);
    if (sample.patterns.length === 0) return;
    const { weights, visits } = this.layers.patterns!;
    const step = (RATES.patterns * this.boldness * error) / (sample.patterns.length + 20);
    for (const at of sample.patterns) weights[at] += step / Math.sqrt(1 + visits[at]++ / PATIENCE.patterns);
  }

  private forward({ rows, scales, patterns, standing }: Sample): number {
    const { sums, outputs, layers } = this;
    const { weights, width } = layers.rows;
    sums.fill(0);
    for (let i = 0; i < rows.length; i++) addRow(sums, weights, rows[i], scales[i]);
    let output = outputOf(sums, weights, outputs) + (1 + weights[outputs * width]) * standing;
    for (const at of patterns) output += layers.patterns!.weights[at];
    return output;
  }

  private stepRows(sample: Sample, error: number): void {
    const { standing } = sample;
    const { sums, steps, outputs } = this;
    const { weights, visits, width } = this.layers.rows;
    const first = outputs * width;
    let [slopes, activity] = [0.1, 1];
    for (let i = 1; i < width; i++) {
      const slope = sums[i] > 0 ? 1 : LEAK;
      steps[i] = slope * weights[first + i];
      sums[i] *= slope;
      slopes += steps[i] * steps[i];
      activity += sums[i] * sums[i];
    }
    const late = error / Math.sqrt(1 + visits[outputs]++ / PATIENCE.rows);
    for (let i = 1; i < width; i++) {
      steps[i] *= RATES.hidden / slopes;
      weights[first + i] += (RATES.outputs * late * sums[i]) / activity;
    }
    steps[0] = RATES.linear;
    weights[first] += (RATES.standing * late * standing) / (1 + standing * standing);
    this.stepInputs(sample, this.boldness * error);
  }

  /** Steps as if each input were centred and of one size. Inputs that hardly change would otherwise drown the others. */
  private stepInputs(sample: Sample, error: number): void {
    const { spreads, deviations, steps } = this;
    const { weights, visits } = this.layers.rows;
    const { rows, scales } = sample;
    spreads.add(sample);
    const { means, variances, common } = spreads;
    const moved = [...common];
    for (const row of common) deviations[row] = -means[row];
    for (let i = 1; i < rows.length; i++) {
      if (means[rows[i]] === 0) moved.push(rows[i]);
      deviations[rows[i]] += scales[i];
    }
    const bias = rows[0];
    deviations[bias] = 0;
    let length = LEAST_LENGTH;
    for (const row of moved) length += deviations[row] ** 2 / (variances[row] + LEAST_VARIANCE);
    let ofBias = BIAS_SHARE / Math.sqrt(1 + visits[bias]++ / PATIENCE.rows);
    for (const row of moved) {
      if (row === bias) continue;
      const size =
        deviations[row] /
        (variances[row] + LEAST_VARIANCE) /
        length /
        Math.sqrt(1 + visits[row]++ / PATIENCE.rows);
      stepRow(weights, row, steps, error * size);
      ofBias -= size * means[row];
      deviations[row] = 0;
    }
    stepRow(weights, bias, steps, error * ofBias);
  }
}
