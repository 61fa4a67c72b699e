/** Stochastic gradient descent. Each step is normalised to take a set share off the error, so one rate suits any game. */
import { Sample } from './accumulator';
import { Floats, Ints, newArray, newObject } from './memory';
import { clamp, slowing } from './numbers';
import { addRows, addScaled, LEAK, outputOf, Rows, Terms } from './rows';
import { newSpreads, Spreads } from './spreads';

/** By part: the share of the error that its first steps take off. */
const PATTERN_RATE: f32 = 0.5;
const LINEAR_RATE: f32 = 0.03;
const HIDDEN_RATE: f32 = 0.06;
const OUTPUT_RATE: f32 = 0.01;
const GAUGE_RATE: f32 = 0.01;
const GAUGE_PATIENCE: f32 = 3000;
/** How quickly a gauge's mean square follows its values, and the least that it counts as. */
const GAUGE_TRACKING: f32 = 0.002;
const LEAST_SQUARE: f32 = 0.05;
const PATTERN_PATIENCE: f32 = 300;
const ROW_PATIENCE: f32 = 30_000;
const LARGEST_ERROR: f32 = 2;
const LEAST_VARIANCE: f32 = 0.1;
const LEAST_LENGTH: f32 = 10;
const BIAS_SHARE: f32 = 0.03;

@unmanaged
export class Descent {
  rows: Rows;
  outputs: i32;
  patterns: Floats;
  patternVisits: Floats;
  /** Whether outputs go through `tanh`, with cross-entropy as the loss. */
  isSquashed: bool;
  /** These scale the steps of the first layer and of the patterns. */
  boldness: f32;
  patternBoldness: f32;
  sums: Floats;
  steps: Floats;
  spreads: Spreads;
  /** By row, and 0 between steps. */
  deviations: Floats;
  moved: Ints;
  /** By gauge: its mean square. */
  squares: Floats;

  forward(sample: Sample): f32 {
    const rows = this.rows;
    const places = sample.patterns();
    const weights = this.patterns;
    this.sums.clear(rows.width);
    addRows(this.sums, rows, sample.terms());
    const gauges = sample.gauges();
    let output = sample.start + outputOf(this.sums, rows.at(this.outputs), rows.width);
    for (let i = 0; i < gauges.count; i++) output += gauges.scale(i) * rows.at(gauges.row(i))[0];
    for (let i = places[0]; i > 0; i -= 2) output += weights[places[i]] + weights[places[i - 1]];
    return output;
  }

  stepGauges(gauges: Terms, error: f32): void {
    const rows = this.rows;
    const squares = this.squares;
    let length: f32 = 1;
    for (let i = 0; i < gauges.count; i++) {
      const square = gauges.scale(i) * gauges.scale(i);
      squares[i] += GAUGE_TRACKING * (square + LEAST_SQUARE - squares[i]);
      length += square / (squares[i] + LEAST_SQUARE);
    }
    for (let i = 0; i < gauges.count; i++) {
      const row = gauges.row(i);
      const rate = GAUGE_RATE * slowing(rows.visits[row], GAUGE_PATIENCE);
      rows.at(row)[0] += (rate * error * gauges.scale(i)) / (squares[i] + LEAST_SQUARE) / length;
      rows.visits[row] += 1;
    }
  }

  stepPatterns(places: Ints, error: f32): void {
    const weights = this.patterns;
    const visits = this.patternVisits;
    const step = (PATTERN_RATE * this.patternBoldness * error) / <f32>(places[0] + 20);
    for (let i = places[0]; i > 0; i--) {
      const at = places[i];
      weights[at] += step * slowing(visits[at], PATTERN_PATIENCE);
      visits[at] += 1;
    }
  }

  /** Steps the output weights, and leaves in `steps` the direction for the first layer. */
  stepOutputs(error: f32): void {
    const sums = this.sums;
    const steps = this.steps;
    const width = this.rows.width;
    const outputs = this.rows.at(this.outputs);
    let slopes: f32 = 0.1;
    let activity: f32 = 1;
    for (let i = 1; i < width; i++) {
      const slope: f32 = LEAK + (1 - LEAK) * f32(sums[i] > 0);
      const step = slope * outputs[i];
      const active = slope * sums[i];
      steps[i] = step;
      sums[i] = active;
      slopes += step * step;
      activity += active * active;
    }
    const late = error * this.visit(this.outputs);
    const hidden = HIDDEN_RATE / slopes;
    for (let i = 1; i < width; i++) steps[i] *= hidden;
    steps[0] = LINEAR_RATE;
    sums[0] = 0;
    addScaled(outputs, sums, (OUTPUT_RATE * late) / activity, width);
  }

  /** Steps as if each input were centred and of one size. Inputs that hardly change would otherwise drown the others. */
  stepInputs(terms: Terms, error: f32): void {
    const rows = this.rows;
    const spreads = this.spreads;
    const deviations = this.deviations;
    const moved = this.moved;
    const means = spreads.means;
    const variances = spreads.variances;
    spreads.add(terms);
    let count = spreads.commonCount;
    for (let i = 0; i < count; i++) {
      const row = spreads.common[i];
      moved[i] = row;
      deviations[row] = -means[row];
    }
    for (let i = 1; i < terms.count; i++) {
      const row = terms.row(i);
      if (means[row] === 0) moved[count++] = row;
      deviations[row] += terms.scale(i);
    }
    const bias = terms.row(0);
    deviations[bias] = 0;
    let length = LEAST_LENGTH;
    for (let i = 0; i < count; i++) {
      const row = moved[i];
      const deviation = deviations[row];
      const whitened = deviation / (variances[row] + LEAST_VARIANCE);
      deviations[row] = whitened;
      length += deviation * whitened;
    }
    let ofBias = BIAS_SHARE * this.visit(bias);
    for (let i = 0; i < count; i++) {
      const row = moved[i];
      if (row === bias) continue;
      const size = (deviations[row] / length) * this.visit(row);
      addScaled(rows.at(row), this.steps, error * size, rows.width);
      ofBias -= size * means[row];
      deviations[row] = 0;
    }
    addScaled(rows.at(bias), this.steps, error * ofBias, rows.width);
  }

  /** Counts a step of a row, and gives the share of its first size that it has. */
  @inline
  private visit(row: i32): f32 {
    const visits = this.rows.visits[row];
    this.rows.visits[row] = visits + 1;
    return slowing(visits, ROW_PATIENCE);
  }
}

export function newDescent(
  rows: Rows,
  outputs: i32,
  patterns: Floats,
  patternVisits: Floats,
  isSquashed: bool,
  boldness: f32,
  patternBoldness: f32,
): Descent {
  const own = newObject<Descent>();
  own.rows = rows;
  own.outputs = outputs;
  own.patterns = patterns;
  own.patternVisits = patternVisits;
  own.isSquashed = isSquashed;
  own.boldness = boldness;
  own.patternBoldness = patternBoldness;
  own.sums = newArray<f32>(rows.width);
  own.steps = newArray<f32>(rows.width);
  own.spreads = newSpreads(rows.size);
  own.deviations = newArray<f32>(rows.size);
  own.squares = newArray<f32>(rows.size);
  own.moved = newArray<i32>(2 * rows.size);
  return own;
}

/** `rate` scales every step. */
export function train(own: Descent, sample: Sample, target: f32, rate: f32): void {
  const output = own.forward(sample);
  const miss = target - (own.isSquashed ? Mathf.tanh(output) : output);
  if (!isFinite(miss)) return;
  const error = rate * clamp(miss, -LARGEST_ERROR, LARGEST_ERROR);
  own.stepGauges(sample.gauges(), error);
  own.stepOutputs(error);
  own.stepInputs(sample.terms(), own.boldness * error);
  own.stepPatterns(sample.patterns(), error);
}
