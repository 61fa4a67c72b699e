import type { GameDescriptor } from '../descriptor/index.js';
import type { BitboardLayout } from './bitboards.js';
import { lowestBit } from './bits.js';
import { doubled } from './buffers.js';
import { fail } from './natives/checks.js';
import { countPair, pairsMeet, setPair } from './pairs.js';

/** Moves held at once, by one position or down a line of search. */
export const MOST_MOVES = 1 << 22;

/** A batch is 64 bits of a bitboard and then those whose moves need a legality test, each in two halves, and these. `before` counts the moves of earlier batches. */
export const BATCH_FIELDS = { untested: 2, base: 4, stride: 5, before: 6 } as const;
export const BATCH = 8;
export const MOST_BATCHES = 256;

/**
 * The move list. Single moves lie in `items`, which is a stack that a search shares between its plies. Moves that differ
 * by even steps may wait in batches, where they are counted and sampled without being listed. Batches last until the next listing.
 */
export class MoveList {
  items: Int32Array = new Int32Array(1024);
  size = 0;
  readonly batches = new Int32Array(BATCH * MOST_BATCHES);
  batchTop = 0;
  /** How many moves wait in batches, or were only counted. */
  batched = 0;
  /** A batch with a move for every empty cell. Its stride is 0 if there is none. */
  emptyStride = 0;
  emptyBase = 0;
  /** How many moves have been sampled from that batch. */
  emptyDraws = 0;
  private emptyUntested = 0;
  private isCounting = 0;
  private deferring = 0;

  declare private readonly bitboards: Int32Array;
  declare private readonly layout: BitboardLayout;

  constructor(
    private readonly descriptor: GameDescriptor,
    bitboards: Int32Array,
    layout: BitboardLayout,
  ) {
    this.bitboards = bitboards;
    this.layout = layout;
  }

  offer(move: number): void {
    if (this.size === this.items.length) this.grow();
    this.items[this.size++] = move;
  }

  /** Whether a playout is listing moves, and will test the costly conditions of its sample alone, with `Rules.admits`. */
  defers(): boolean {
    return this.deferring !== 0;
  }

  defer(deferring: number): void {
    this.deferring = deferring;
  }

  offered(): number {
    return this.size;
  }

  /** With those that wait in batches. */
  onOffer(): number {
    return this.size + this.batched;
  }

  moveAt(index: number): number {
    return this.items[index];
  }

  keepMove(index: number, move: number): void {
    this.items[index] = move;
  }

  dropMoves(from: number): void {
    this.size = from;
  }

  /** Adds the move `base + stride * i` for each set bit i of 64. Those whose bit is untested need a legality test. */
  offerBatch(
    low: number,
    high: number,
    base: number,
    stride: number,
    untestedLow: number,
    untestedHigh: number,
  ): void {
    const { batches, batchTop: at, batched } = this;
    const count = countPair(low, high);
    if (this.isCounting !== 0 && !pairsMeet(low, high, untestedLow, untestedHigh))
      this.batched = batched + count;
    else if (at === batches.length) this.overflow(low, high, base, stride);
    else {
      setPair(batches, at, low, high);
      setPair(batches, at + BATCH_FIELDS.untested, untestedLow, untestedHigh);
      batches[at + BATCH_FIELDS.base] = base;
      batches[at + BATCH_FIELDS.stride] = stride;
      batches[at + BATCH_FIELDS.before] = batched;
      this.batched = batched + count;
      // An empty batch is written over, since a test for one could not be predicted.
      this.batchTop = at + (BATCH & (-count >> 31));
    }
  }

  /** As `offerBatch`, with a bit for each empty cell of the board. It needs `Indexes.empties`. */
  offerEmpties(base: number, stride: number, untested: number): void {
    if (this.emptyStride !== 0) this.batchEmpties();
    this.emptyBase = base;
    this.emptyStride = stride;
    this.emptyUntested = untested;
    this.emptyDraws = 0;
  }

  /**
   * Turns the batch of every empty cell into ordinary batches.
   * @rare
   */
  batchEmpties(): void {
    const { emptyStride: stride, emptyUntested: untested, bitboards, layout } = this;
    for (let word = 0; word < layout.words; word += 2) {
      const base = this.emptyBase + word * 32 * stride;
      this.offerBatch(bitboards[word], bitboards[word + 1], base, stride, untested, untested);
    }
    this.emptyStride = 0;
  }

  /** Lists the batched moves that need a legality test. Without a dependency mask, all of them do. */
  listUntested(hasMask: boolean | number): void {
    if (this.emptyStride !== 0) this.batchEmpties();
    const { batches, batchTop } = this;
    const everything = hasMask ? 0 : -1;
    const start = this.size;
    for (let at = 0; at < batchTop; at += BATCH) {
      const low = batches[at] & (batches[at + BATCH_FIELDS.untested] | everything);
      const high = batches[at + 1] & (batches[at + BATCH_FIELDS.untested + 1] | everything);
      setPair(batches, at, batches[at] ^ low, batches[at + 1] ^ high);
      this.offerHalves(low, high, batches[at + BATCH_FIELDS.base], batches[at + BATCH_FIELDS.stride]);
    }
    this.batched -= this.size - start;
  }

  listBatches(): void {
    if (this.emptyStride !== 0) this.batchEmpties();
    const { batches, batchTop } = this;
    for (let at = 0; at < batchTop; at += BATCH)
      this.offerHalves(
        batches[at],
        batches[at + 1],
        batches[at + BATCH_FIELDS.base],
        batches[at + BATCH_FIELDS.stride],
      );
    this.dropBatches();
  }

  dropBatches(): void {
    this.batchTop = this.batched = this.emptyStride = this.isCounting = 0;
  }

  /** With 1, a batch whose moves need no legality test is counted and not kept, until `dropBatches`. */
  onlyCount(isOn: number): void {
    this.isCounting = isOn;
  }

  /** @rare */
  private overflow(low: number, high: number, base: number, stride: number): void {
    this.offerHalves(low, high, base, stride);
  }

  private offerHalves(low: number, high: number, base: number, stride: number): void {
    this.offerEach(low, base, stride);
    this.offerEach(high, (base + (stride << 5)) | 0, stride);
  }

  private offerEach(bits: number, base: number, stride: number): void {
    for (let rest = bits; rest !== 0; rest &= rest - 1)
      this.offer((base + Math.imul(stride, lowestBit(rest))) | 0);
  }

  /** @rare */
  private grow(): void {
    if (this.size >= MOST_MOVES) {
      const { actions, actionBits } = this.descriptor;
      const { name } = actions[this.items[this.size - 1] & ((1 << actionBits) - 1)];
      fail(
        `There are over ${MOST_MOVES} actions to list. Split the choice with again.`,
        `actions.${name}`,
        'runaway',
      );
    }
    this.items = doubled(this.items);
  }
}
