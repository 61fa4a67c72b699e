/** Trains a network on samples of its inputs, which are kept in a ring of memory. Seats are numbered from 1. */
import { quickIndex, type RandomGenerator } from '../../runtime/index.js';
import type { Address, Exports } from '../kernels/kernels.js';
import { outputRow, type Network } from './network.js';

/** The bytes that had been written to the ring before it. */
export type Sample = number;

export interface Manner {
  /** Whether outputs go through `tanh`, with cross-entropy as the loss. */
  readonly isSquashed: boolean;
  /** These scale the steps of the first layer and of the patterns. */
  readonly boldness: { readonly rows: number; readonly patterns: number };
  /** How many earlier samples are trained on again with each new one, which loosens the ties between those of one game. */
  readonly replays: number;
}

const RING_BYTES = 8 << 20;
const MOST_REMEMBERED = 8192;

export class Lessons {
  /** Scales every step. */
  rate = 1;
  private readonly run: Exports;
  private readonly descent: Address;
  private readonly ring: Address;
  private readonly size: number;
  private written = 0;
  private readonly samples = new Float64Array(MOST_REMEMBERED);
  private readonly targets = new Float32Array(MOST_REMEMBERED);
  private taught = 0;
  private forgotten = 0;

  constructor(
    private readonly network: Network,
    private readonly manner: Manner,
    private readonly generator: RandomGenerator,
  ) {
    const { kernels, rows, patterns } = network.layers;
    const run = (this.run = kernels.run);
    const largest = run.mostSampleBytes(network.accumulatorOf(1));
    this.size = manner.replays > 0 ? RING_BYTES : largest;
    // A sample that starts near the end runs on past it.
    this.ring = kernels.allocate(this.size + largest);
    this.descent = run.newDescent(
      rows.address,
      outputRow(network.layers),
      patterns?.weights.byteOffset ?? 0,
      patterns?.visits.byteOffset ?? 0,
      manner.isSquashed,
      manner.boldness.rows,
      manner.boldness.patterns,
    );
  }

  /** Of the seat's last output. */
  sample(seat: number): Sample {
    const sample = this.written;
    this.written += this.run.writeSample(this.network.accumulatorOf(seat), this.addressOf(sample));
    return sample;
  }

  /** It passes over a sample that has been overwritten, as the first of a very long game may be. */
  teach(sample: Sample, target: number): void {
    const { samples, targets } = this;
    this.train(sample, target);
    samples[this.taught % MOST_REMEMBERED] = sample;
    targets[this.taught++ % MOST_REMEMBERED] = target;
    this.forgotten = Math.max(this.forgotten, this.taught - MOST_REMEMBERED);
    while (this.forgotten < this.taught - 1 && !this.isKept(samples[this.forgotten % MOST_REMEMBERED]))
      this.forgotten++;
    for (let i = 0; i < this.manner.replays; i++) {
      const at =
        (this.forgotten + quickIndex(this.generator, this.taught - this.forgotten)) % MOST_REMEMBERED;
      this.train(samples[at], targets[at]);
    }
  }

  private train(sample: Sample, target: number): void {
    if (this.isKept(sample)) this.run.train(this.descent, this.addressOf(sample), target, this.rate);
  }

  private isKept(sample: Sample): boolean {
    return this.written - sample <= this.size;
  }

  private addressOf(sample: Sample): Address {
    return this.ring + (sample % this.size);
  }
}
