/**
 * The terms of a linear evaluation. Each is a sum of a few named weights, most of which it shares with like terms, so
 * that a few thousand games teach them all. A weight has a mean, and a slope by the phase of the game.
 */
import { keyOf } from '../features/slots.js';
import type { Patterns } from '../model/tables.js';

/** A weight's name and its factor. A larger factor also makes it learn faster. */
export type Part = readonly [name: string, factor: number];

/** The first step of a weight for each unit of error, and the visits after which steps shrink. */
const STEP = 0.002;
const PATIENCE = 300;
/** The least share of its first size that a step shrinks to. */
const LEAST_STEP = 0.1;

export class Terms {
  /** By term: its mean and its slope. */
  values = new Float32Array(0);
  /** From `starts[term]`: its weights and their factors. */
  private readonly starts = [0];
  private readonly members: number[] = [];
  private readonly factors: number[] = [];
  /** By weight: where its mean lies in the table, with its slope next. */
  private readonly places: number[] = [];
  private readonly named = new Map<string, number>();
  /** By weight, and 0 between steps. */
  private readonly gradient: number[] = [];
  private readonly touched: number[] = [];

  constructor(private readonly table: Patterns) {}

  /** Adds `count` terms, and gives the first. */
  add(count: number, partsOf: (index: number) => readonly Part[]): number {
    const { starts, named, places } = this;
    for (let index = 0; index < count; index++) {
      for (const [name, factor] of partsOf(index)) {
        if (factor === 0) continue;
        if (!named.has(name)) {
          named.set(name, places.push(keyOf(name) & (this.table.weights.length - 2)) - 1);
          this.gradient.push(0);
        }
        this.members.push(named.get(name)!);
        this.factors.push(factor);
      }
      starts.push(this.members.length);
    }
    return starts.length - 1 - count;
  }

  /** Sums the terms from the weights as they are now. */
  refresh(): void {
    const { starts, members, factors, places } = this;
    const { weights } = this.table;
    if (this.values.length === 0) this.values = new Float32Array(2 * starts.length);
    for (let term = 0; term + 1 < starts.length; term++) {
      let mean = 0;
      let slope = 0;
      for (let at = starts[term]; at < starts[term + 1]; at++) {
        mean += factors[at] * weights[places[members[at]]];
        slope += factors[at] * weights[places[members[at]] + 1];
      }
      this.values[2 * term] = mean;
      this.values[2 * term + 1] = slope;
    }
  }

  /** One step of gradient descent on the cross-entropy of `tanh`. `rate` scales it. */
  teach({ terms, phase, standing }: Sample, target: number, rate: number): void {
    const { starts, members, factors, places, gradient, touched } = this;
    const { weights, visits } = this.table;
    touched.length = 0;
    terms.forEach((term, i) => {
      for (let at = starts[term]; at < starts[term + 1]; at++) {
        if (gradient[members[at]] === 0) touched.push(members[at]);
        gradient[members[at]] += i === 0 ? standing * factors[at] : factors[at];
      }
    });
    let output = standing;
    const sizes = touched.map((weight) => {
      const size = gradient[weight];
      gradient[weight] = 0;
      output += size * (weights[places[weight]] + phase * weights[places[weight] + 1]);
      return size;
    });
    const error = rate * STEP * (target - Math.tanh(output));
    touched.forEach((weight, i) => {
      if (Math.abs(sizes[i]) < 1e-6) return;
      const at = places[weight];
      const step = error * sizes[i] * Math.max(LEAST_STEP, 1 / Math.sqrt(1 + visits[at] / PATIENCE));
      weights[at] += step;
      weights[at + 1] += step * phase;
      visits[at + 1] = ++visits[at];
    });
  }
}

/** A position as the first seat sees it. Its first term counts `standing` times, and the others once. */
export interface Sample {
  readonly terms: Int32Array;
  /** From 1 at the start to -1 when the armies are spent. */
  readonly phase: number;
  readonly standing: number;
}
