/**
 * Judges a position for a seat. Its output is the sum of n-tuple weights, of a network with one hidden layer over the
 * named inputs, and of the standing. Seats are numbered from 1.
 */
import type { Search } from '../../runtime/index.js';
import { CardCounts } from '../features/card-counts.js';
import { inputsOf, keyOf, type Input } from '../features/slots.js';
import type { Survey } from '../model/model.js';
import { claimRow, findRow, type Patterns, type Rows } from '../model/tables.js';
import { InputSum, type RowFinder } from './input-sum.js';
import { outputOf } from './kernels.js';
import { TupleSum } from './tuple-sum.js';

const INPUT_SPREAD = 0.04;
const OUTPUT_SPREAD = 0.15;
/** The standing is also an input, in this many steps to its scale. */
const STANDING_STEPS = 6;
/** Every position has the first, so its row is the bias. */
const EXTRAS: readonly Input[] = [
  { name: '$bias', slot: 0, category: { labels: ['on'], indices: [-1, 0] } },
  { name: '$seat', slot: 1 },
  { name: '$standing', slot: 2 },
  { name: '$moves', slot: 3 },
];

/** All that went into one output, from which its weights can be trained later. */
export interface Sample {
  /** The first is the bias. */
  readonly rows: readonly number[];
  readonly scales: readonly number[];
  readonly patterns: readonly number[];
  readonly standing: number;
}

export interface Layers {
  readonly rows: Rows;
  readonly patterns?: Patterns;
  /** Whether an input that has never been met gets a row. */
  readonly grows: boolean;
}

/** The row of output weights. Its first is the weight of the standing, less the 1 that it starts from. */
export const outputRow = (rows: Rows): number => claimRow(rows, keyOf('$outputs'), OUTPUT_SPREAD);

class SeatSums {
  isStale = true;
  standing = 0;
  readonly sums: Float64Array;
  readonly extras = new Int32Array(EXTRAS.length);
  readonly cards: CardCounts | undefined;
  readonly ofSlots: InputSum;
  readonly ofExtras: InputSum;
  readonly ofCards: InputSum | undefined;
  readonly ofTuples: TupleSum | undefined;

  constructor(search: Search, survey: Survey, { rows, patterns, grows }: Layers, seat: number) {
    const { descriptor } = search;
    const frame = survey.frames[seat - 1];
    const from = { seat, seats: search.seatCount(), frame: frame?.length ? frame : undefined };
    const salt = frame ? 0 : keyOf(`$seat ${seat}`);
    const rowOf: RowFinder = grows
      ? (key) => claimRow(rows, key, INPUT_SPREAD)
      : (key) => findRow(rows.keys, key);
    const sumOf = (inputs: readonly Input[]): InputSum => new InputSum(inputs, salt, rowOf, rows.weights);
    this.sums = new Float64Array(rows.width);
    this.cards = descriptor.cards && new CardCounts(search, from, survey.stocks);
    this.ofSlots = sumOf(inputsOf(descriptor, from));
    this.ofExtras = sumOf(EXTRAS);
    this.ofCards = this.cards && sumOf(this.cards.inputs);
    this.ofTuples = patterns && new TupleSum(descriptor, survey.tuples, from, salt, patterns.weights);
    this.extras.set([1, seat - 1]);
  }
}

export class Network {
  private readonly bySeat: SeatSums[] = [];
  private readonly outputs: number;

  constructor(
    private readonly search: Search,
    private readonly survey: Survey,
    readonly layers: Layers,
  ) {
    this.outputs = outputRow(layers.rows);
  }

  /** The next outputs are summed from scratch, with the weights as they are now and with no rounding left over. */
  refresh(): void {
    this.bySeat.forEach((own) => (own.isStale = true));
  }

  /** What the weights add to the standing. `moves` is how many the seat has, where they have been counted. */
  output(seat: number, standing: number, moves: number): number {
    const own = (this.bySeat[seat] ??= new SeatSums(this.search, this.survey, this.layers, seat));
    const { sums, extras, cards, isStale } = own;
    const { s } = this.search.p;
    const { weights, width } = this.layers.rows;
    if (isStale) {
      sums.fill(0);
      for (const part of [own.ofSlots, own.ofExtras, own.ofCards]) part?.forget();
    }
    own.isStale = false;
    own.standing = standing;
    extras[2] = Math.round(STANDING_STEPS * standing);
    extras[3] = moves;
    own.ofSlots.update(s, sums);
    own.ofExtras.update(extras, sums);
    if (cards) {
      cards.update();
      own.ofCards!.update(cards.counts, sums);
    }
    const ofTuples = own.ofTuples ? own.ofTuples.read(s, isStale) : 0;
    return ofTuples + outputOf(sums, weights, this.outputs) + weights[this.outputs * width] * standing;
  }

  /** Of the seat's last output. */
  sample(seat: number): Sample {
    const { ofSlots, ofExtras, ofCards, ofTuples, standing } = this.bySeat[seat];
    const rows: number[] = [];
    const scales: number[] = [];
    for (const part of [ofExtras, ofSlots, ofCards]) part?.collect(rows, scales);
    return { rows, scales, patterns: ofTuples?.active() ?? [], standing };
  }
}
