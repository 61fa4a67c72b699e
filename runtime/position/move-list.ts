import { RuleError } from '../errors.js';
import { bitCount, lowestBit, nthBit } from './bits.js';
import { Memory } from './memory.js';
import { Sampler } from './sampler.js';
import { doubled } from './scratch.js';

/** Moves held at once, by one position or down a line of search. */
export const MOST_MOVES = 1 << 22;

/** A batch is a word of bits, the move of bit 0, what each further bit adds to it, the bits in doubt, and the count. */
export const BATCH = 5;
export const MOST_BATCHES = 256;

/** After this many draws, a sample gives up the list of empty cells, which takes no move out. */
const MOST_REDRAWS = 12;

/**
 * The moves on offer. Single ones lie in `moves`, which is a stack. Those that differ by even steps may wait in
 * batches, where they are counted and sampled without being listed. Batches last until the next listing.
 */
export class MoveList extends Memory {
  moves = new Int32Array(1024);
  moveCount = 0;
  readonly sampler = new Sampler();
  readonly batches = new Int32Array(BATCH * MOST_BATCHES);
  batchTop = 0;
  /** How many moves wait in batches, or were only counted. */
  batched = 0;
  /** The bits that make a batch worth holding, besides its doubts. */
  wanted = -1;

  /** 1 while a playout gathers moves that it will put to `Rules.admits`. */
  private deferring = 0;
  private redraws = 0;
  /** A move for each empty cell, as in a batch. The stride is 0 if there is no such offer. */
  private emptyStride = 0;
  private emptyBase = 0;
  private emptyUntested = 0;

  offer(move: number): void {
    if (this.moveCount === this.moves.length) this.growMoves();
    this.moves[this.moveCount++] = move;
  }

  defers(): boolean {
    return this.deferring !== 0;
  }

  defer(deferring: number): void {
    this.deferring = deferring;
  }

  offered(): number {
    return this.moveCount;
  }

  /** With those that wait in batches. */
  onOffer(): number {
    return this.moveCount + this.batched;
  }

  moveAt(index: number): number {
    return this.moves[index];
  }

  keepMove(index: number, move: number): void {
    this.moves[index] = move;
  }

  dropMoves(from: number): void {
    this.moveCount = from;
  }

  /** Offers `base + stride * i` for each set bit i. Those not in `doubts` are legal while the guards are watched. */
  offerBatch(bits: number, base: number, stride: number, doubts: number): void {
    const { batches, batchTop: at } = this;
    const count = bitCount(bits);
    if ((bits & (doubts | this.wanted)) === 0) this.batched += count;
    else if (at === batches.length) this.offerEach(bits, base, stride);
    else {
      batches[at] = bits;
      batches[at + 1] = base;
      batches[at + 2] = stride;
      batches[at + 3] = doubts;
      this.batched += batches[at + 4] = count;
      this.batchTop = at + BATCH;
    }
  }

  offerEach(bits: number, base: number, stride: number): void {
    for (let rest = bits; rest !== 0; rest &= rest - 1)
      this.offer((base + Math.imul(stride, lowestBit(rest))) | 0);
  }

  /** As `offerBatch`, with a bit for each empty cell of the board. It needs `Indexes.empties`. */
  offerEmpties(base: number, stride: number, doubts: number): void {
    if (this.emptyStride !== 0) this.batchEmpties();
    this.emptyBase = base;
    this.emptyStride = stride;
    this.emptyUntested = doubts;
    this.redraws = 0;
  }

  /** Turns the offer of every empty cell into batches. */
  private batchEmpties(): void {
    const stride = this.emptyStride;
    for (let word = 0; stride !== 0 && word < this.words; word++) {
      this.offerBatch(
        this.bits[word * this.rowCount],
        this.emptyBase + word * 32 * stride,
        stride,
        this.emptyUntested,
      );
    }
    this.emptyStride = 0;
  }

  /** Lists the batched moves that are in doubt, or all of them if no guard is being watched. */
  listUntested(watching: boolean | number): void {
    if (this.emptyStride !== 0) this.batchEmpties();
    const { batches, batchTop } = this;
    const everything = watching ? 0 : -1;
    const start = this.moveCount;
    for (let at = 0; at < batchTop; at += BATCH) {
      const listed = batches[at] & (batches[at + 3] | everything);
      if (listed === 0) continue;
      batches[at] ^= listed;
      this.offerEach(listed, batches[at + 1], batches[at + 2]);
    }
    this.batched -= this.moveCount - start;
  }

  listBatches(): void {
    if (this.emptyStride !== 0) this.batchEmpties();
    const { batches, batchTop } = this;
    for (let at = 0; at < batchTop; at += BATCH)
      this.offerEach(batches[at], batches[at + 1], batches[at + 2]);
    this.dropBatches();
  }

  dropBatches(): void {
    this.batchTop = this.batched = this.emptyStride = 0;
    this.wanted = -1;
  }

  /** With 1, batches with no move in doubt are counted and not held, until `dropBatches`. */
  onlyCount(isOn: number): void {
    this.wanted = isOn - 1;
  }

  /** Whether any move on offer is of one of these actions. */
  offersAny(actions: readonly boolean[]): boolean {
    const mask = (1 << this.descriptor.actionBits) - 1;
    for (let i = 0; i < this.moveCount; i++) if (actions[this.moves[i] & mask]) return true;
    for (let at = 0; at < this.batchTop; at += BATCH) if (actions[this.batches[at + 1] & mask]) return true;
    return this.emptyStride !== 0 && actions[this.emptyBase & mask];
  }

  /**
   * One of the moves on offer, each as likely as any other, or -1 if there is none. It is taken out of the offer,
   * unless it comes from the list of empty cells.
   */
  drawMove(): number {
    let unbatched = this.moveCount;
    if (this.emptyStride !== 0) unbatched = this.countWithEmpties();
    const count = unbatched + this.batched;
    if (count === 0) return -1;
    const index = this.sampler.below(count);
    return index < unbatched ? this.takeUnbatched(index) : this.takeBatched(index - unbatched);
  }

  below(count: number): number {
    return this.sampler.below(count);
  }

  private countWithEmpties(): number {
    if (this.redraws++ < MOST_REDRAWS) return this.moveCount + this.empties[0];
    this.batchEmpties();
    return this.moveCount;
  }

  /** It finds the batch without a branch, which could not be predicted. */
  private takeBatched(index: number): number {
    const { batches } = this;
    let at = 0;
    let rank = index;
    for (let next = 0, last = this.batchTop - BATCH, left = index; next < last; next += BATCH) {
      const count = batches[next + 4];
      left = (left - count) | 0;
      at += BATCH & ~(left >> 31);
      rank -= count & ~(left >> 31);
    }
    const bit = nthBit(batches[at], rank);
    batches[at] ^= 1 << bit;
    batches[at + 4]--;
    this.batched--;
    return (batches[at + 1] + Math.imul(batches[at + 2], bit)) | 0;
  }

  private takeUnbatched(index: number): number {
    const { moves, moveCount } = this;
    if (index >= moveCount)
      return this.emptyBase + this.emptyStride * (this.empties[index - moveCount + 1] - 1);
    const move = moves[index];
    moves[index] = moves[--this.moveCount];
    return move;
  }

  private growMoves(): void {
    if (this.moveCount >= MOST_MOVES) {
      const { actions, actionBits } = this.descriptor;
      const { name } = actions[this.moves[this.moveCount - 1] & ((1 << actionBits) - 1)];
      throw new RuleError(
        `There are over ${MOST_MOVES} actions to list. Split the choice with again.`,
        `actions.${name}`,
      );
    }
    this.moves = doubled(this.moves);
  }
}
