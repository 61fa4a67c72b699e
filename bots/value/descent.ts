/** Stochastic gradient descent. Each step is normalised to take a set share off the error, so one rate suits any game. */
import { addRow, LEAK, outputOf, stepRow } from './kernels.js';
import { outputRow, type Layers, type Sample } from './network.js';

const K = (globalThis as any).K ?? {};
/** By part: the share of the error that its first steps take off. */
const RATES = { patterns: K.p ?? 0.5, linear: K.l ?? 0.03, hidden: K.h ?? 0.1, outputs: K.o ?? 0.01, standing: K.st ?? 0.01 };
/** Steps shrink with the square root of a weight's visits, from about this many on. */
const PATIENCE = { patterns: K.pp ?? 300, rows: K.pr ?? 30_000 };
const LARGEST_ERROR = 2;

export class Descent {
  private readonly sums: Float64Array;
  private readonly steps: Float64Array;
  private readonly outputs: number;

  constructor(
    private readonly layers: Layers,
    /** Whether outputs go through `tanh`, with cross-entropy as the loss. */
    private readonly isSquashed: boolean,
  ) {
    this.sums = new Float64Array(layers.rows.width);
    this.steps = new Float64Array(layers.rows.width);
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
    const step = (RATES.patterns * error) / (sample.patterns.length + 20);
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

  private stepRows({ rows, scales, standing }: Sample, error: number): void {
    const { sums, steps, outputs } = this;
    const { weights, visits, width } = this.layers.rows;
    const first = outputs * width;
    let [slopes, activity, inputs] = [0.1, 1, 1];
    for (let i = 1; i < width; i++) {
      const slope = sums[i] > 0 ? 1 : LEAK;
      steps[i] = slope * weights[first + i];
      sums[i] *= slope;
      slopes += steps[i] * steps[i];
      activity += sums[i] * sums[i];
    }
    for (const scale of scales) inputs += scale * scale;
    const late = error / Math.sqrt(1 + visits[outputs]++ / PATIENCE.rows);
    for (let i = 1; i < width; i++) {
      steps[i] *= RATES.hidden / slopes;
      weights[first + i] += (RATES.outputs * late * sums[i]) / activity;
    }
    steps[0] = RATES.linear;
    weights[first] += (RATES.standing * late * standing) / (1 + standing * standing);
    for (let i = 0; i < rows.length; i++) {
      const size = scales[i] / inputs / Math.sqrt(1 + visits[rows[i]]++ / PATIENCE.rows);
      stepRow(weights, rows[i], steps, error * size);
    }
  }
}
