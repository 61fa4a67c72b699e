/**
 * Judges a position for a seat. Its output is the sum of n-tuple weights, of a network with one hidden layer over the
 * named inputs, and of a few gauges such as the standing. The kernels do the sums. Seats are numbered from 1.
 */
import { scramble, type Search } from '../../runtime/index.js';
import { CardCounts } from '../features/card-counts.js';
import type { Mobility } from '../features/mobility.js';
import { inputsOf, keyOf, type Category, type Input, type Viewpoint } from '../features/slots.js';
import { trackTuples } from '../features/tracks.js';
import type { Tuple } from '../features/tuples.js';
import type { Address, Kernels } from '../kernels/kernels.js';
import type { Survey } from '../model/model.js';
import type { Patterns, Rows } from '../model/tables.js';
import { SlotCopier } from './slot-copier.js';
import type { Targets } from '../features/targets.js';

const OUTPUT_SPREAD = -0.15;
/** The standing is also an input, in this many steps to its scale. */
const STANDING_STEPS = 6;
/** Every position has the first, so its row is the bias. */
const EXTRAS: readonly Input[] = [
  { name: '$bias', slot: 0, category: { labels: ['on'], indices: [-1, 0] } },
  { name: '$seat', slot: 1 },
  { name: '$standing', slot: 2 },
  { name: '$moves', slot: 3 },
];
/** The kernels compare this many inputs at once. */
const PADDING = 16;
/** What stands on an empty cell that the seat may put a piece on. */
const TARGET = -1;
/** As the accumulator's. */
const SORTS = { number: 0, smooth: 1, unused: 2 };

export interface Layers {
  readonly kernels: Kernels;
  readonly rows: Rows;
  readonly patterns?: Patterns;
  readonly mobility?: Mobility;
  readonly targets?: Targets;
  /** Whether an input that has never been met gets a row. */
  readonly grows: boolean;
}

/** The row of output weights. Its spread is negative, as the kernels' `claimRow` explains. */
export const outputRow = ({ kernels, rows }: Layers): number =>
  kernels.run.claimRow(rows.address, keyOf('$outputs'), OUTPUT_SPREAD);

function sortsOf(kernels: Kernels, inputs: readonly (Input | undefined)[]): number[] {
  const stored = new Map<Category, Address>();
  return inputs.map((input) => {
    if (!input?.category) return !input ? SORTS.unused : input.isSmooth ? SORTS.smooth : SORTS.number;
    const { category } = input;
    const keys = (): number[] => category.indices.map((at) => (at < 0 ? 0 : keyOf(category.labels[at])));
    if (!stored.has(category)) stored.set(category, kernels.store([category.indices.length, ...keys()]));
    return stored.get(category)!;
  });
}

function tuplesOf(survey: Survey, inputs: readonly Input[], { seat, seats }: Viewpoint): Tuple[] {
  // Where cells open one by one, a threat's worth depends on whose turn it will be by then.
  const own = survey.hasTargets ? keyOf(`$place ${seat}`) : 0;
  const board = inputs.filter(({ cell }) => cell !== undefined);
  return [
    ...survey.tuples.map(([place, shape, ...cells]) => ({
      keys: [place ^ own, shape],
      slots: cells.map((cell) => board[cell - 1].slot),
      factors: cells.map((_, i) => scramble(i + 1) | 1),
      needs: 0,
    })),
    ...trackTuples(inputs, seats),
  ];
}

/** `places` is by slot: the index of its input, of which there are `count`. */
function storeTuples(
  { kernels, patterns }: Layers,
  tuples: readonly Tuple[],
  places: ReadonlyMap<number, number>,
  count: number,
  salt: number,
): Address {
  const members = Array.from({ length: count }, (): number[] => []);
  tuples.forEach(({ slots, factors }, tuple) =>
    slots.forEach((slot, i) => members[places.get(slot)!].push(tuple, factors[i])),
  );
  const starts = [0];
  for (const { length } of members) starts.push(starts[starts.length - 1] + length);
  return kernels.run.newTuples(
    tuples.length,
    patterns?.weights.byteOffset ?? 0,
    kernels.store(tuples.flatMap(({ keys }) => keys.map((key) => key ^ salt))),
    kernels.store(tuples.map(({ needs }) => needs)),
    kernels.store(members.flat()),
    kernels.store(starts),
  );
}

/** What repetition ignores is bookkeeping. A clock may still matter by its size, but a record of moves is only noise. */
function withoutBookkeeping(inputs: readonly Input[]): Input[] {
  return inputs.flatMap((input) => {
    const { variable } = input;
    if (!variable || variable.compared) return [input];
    return variable.axes.every((axis) => axis === 'seat') ? [{ ...input, isSmooth: true }] : [];
  });
}

/** Gives their address, and the array in which the host writes the standing and then the mobility. */
function gaugesOn(
  { kernels, rows, mobility }: Layers,
  search: Search,
  seat: number,
  salt: number,
): [Address, Float32Array] {
  const { names, ownerBits } = search.descriptor;
  const given = ['$standing', ...(mobility?.names ?? [])];
  const all = [...given, ...names.kind.map((kind) => `$pieces ${kind}`)];
  const values = kernels.floats(all.length);
  const shares = kernels.floats(1 << ownerBits);
  shares.fill(-1 / Math.max(1, search.seatCount() - 1), 1)[seat] = 1;
  // A table that is too full for a gauge lends it a row of another input.
  const own = all.map((name) =>
    Math.max(0, kernels.run.claimRow(rows.address, keyOf(`gauge ${name}`) ^ salt, 0)),
  );
  const { byteOffset } = values;
  return [
    kernels.run.newGauges(
      rows.address,
      all.length,
      byteOffset,
      kernels.store(own),
      given.length,
      ownerBits,
      shares.byteOffset,
    ),
    values,
  ];
}

class SeatInputs {
  readonly gauges: Float32Array;
  readonly accumulator: Address;
  /** The extras, then the copied slots, and then the counts of the cards. */
  readonly values: Int32Array;
  readonly copier: SlotCopier;
  readonly cards: CardCounts | undefined;
  readonly counts: Int32Array;
  /** By cell: the index of its piece in `values`. */
  readonly places: number[];

  constructor(search: Search, survey: Survey, layers: Layers, seat: number) {
    const { descriptor } = search;
    const { kernels, rows, grows } = layers;
    const frame = survey.frames[seat - 1];
    const from = { seat, seats: search.seatCount(), frame: frame?.length ? frame : undefined };
    const salt = frame ? 0 : keyOf(`$seat ${seat}`);
    const ofSlots = withoutBookkeeping(inputsOf(descriptor, from));
    const bySlot = new Map(ofSlots.map((input) => [input.slot, input]));
    const { slots, places } = (this.copier = new SlotCopier(search.p.s, [...bySlot.keys()], EXTRAS.length));
    this.cards = descriptor.cards && new CardCounts(search, from, survey.stocks);
    const inputs = [...EXTRAS, ...slots.map((slot) => bySlot.get(slot)), ...(this.cards?.inputs ?? [])];
    const tuples = layers.patterns ? tuplesOf(survey, ofSlots, from) : [];
    this.places = [0, ...descriptor.names.cell.map((_, i) => places.get(i + 1) ?? 0)];
    this.values = kernels.ints(inputs.length + PADDING);
    this.values.set([1, seat - 1]);
    this.counts = this.values.subarray(EXTRAS.length + slots.length);
    const [gauges, written] = gaugesOn(layers, search, seat, salt);
    this.gauges = written;
    this.accumulator = kernels.run.newAccumulator(
      rows.address,
      outputRow(layers),
      grows,
      inputs.length,
      this.values.byteOffset,
      kernels.store(inputs.map((input) => (input ? keyOf(input.name) ^ salt : 0))),
      kernels.store(sortsOf(kernels, inputs)),
      storeTuples(layers, tuples, places, inputs.length, salt),
      gauges,
    );
  }
}

export class Network {
  private readonly bySeat: SeatInputs[] = [];

  constructor(
    private readonly search: Search,
    private readonly survey: Survey,
    readonly layers: Layers,
  ) {}

  /** The next outputs are summed from scratch, with the weights as they are now and with no rounding left over. */
  refresh(): void {
    this.bySeat.forEach(({ accumulator }) => this.layers.kernels.run.refresh(accumulator));
  }

  /** What the weights add to the standing. `moves` is how many the seat has, in a duel. */
  output(seat: number, standing: number, moves: number, areListed = false): number {
    const { values, gauges, copier, cards, counts, places, accumulator } = this.inputsOf(seat);
    values[2] = Math.round(STANDING_STEPS * standing);
    values[3] = moves;
    gauges[0] = standing;
    this.layers.mobility?.write(seat, moves, areListed, gauges, 1);
    copier.copyTo(values);
    cards?.update(counts);
    const { targets } = this.layers;
    for (let i = targets?.find(seat, moves, areListed) ?? 0; i-- > 0;)
      values[places[targets!.cells[i]]] = TARGET;
    return this.layers.kernels.run.output(accumulator);
  }

  /** It holds all that went into the seat's last output. */
  accumulatorOf(seat: number): Address {
    return this.inputsOf(seat).accumulator;
  }

  private inputsOf(seat: number): SeatInputs {
    return (this.bySeat[seat] ??= new SeatInputs(this.search, this.survey, this.layers, seat));
  }
}
