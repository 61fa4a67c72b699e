import { RuleError } from '../errors.js';
import { bitCount, lowestBit, nthBit } from './bits.js';
import { Memory } from './memory.js';
import type { Sampler } from './sampler.js';
import { doubled } from './scratch.js';

/** Moves held at once, by one position or down a line of search. */
export const MOST_MOVES = 1 << 22;

/** A batch is a word of bits, the move of bit 0, what each further bit adds to it, and the bits in doubt. */
const BATCH = 4;

/**
 * The moves on offer. Single ones lie in `moves`, which is a stack. Those that differ by even steps may wait in
 * batches, where they are counted and sampled without being listed. Batches last until the next listing.
 */
export class Offers extends Memory {
  moves = new Int32Array(1024);
  moveCount = 0;
  /** How many moves `listDoubts` has left in batches. */
  undoubted = 0;
  /** Set while a playout gathers moves that it will put to `Rules.admits`. */
  deferring = false;

  private batches = new Int32Array(BATCH * 64);
  private batchTop = 0;
  /** A move for each empty cell, as in a batch. The stride is 0 if there is no such offer. */
  private emptyStride = 0;
  private emptyBase = 0;
  private emptyDoubts = 0;

  offer(move: number): void {
    if (this.moveCount === this.moves.length) this.growMoves();
    this.moves[this.moveCount++] = move;
  }

  defers(): boolean {
    return this.deferring;
  }

  offered(): number {
    return this.moveCount;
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
    if (bits !== 0) this.pushBatch(bits, base, stride, doubts);
  }

  /** As `offerBatch`, with a bit for each empty cell of the board. It needs `Indexes.empties`. */
  offerEmpties(base: number, stride: number, doubts: number): void {
    if (this.emptyStride !== 0) this.batchEmpties();
    this.emptyBase = base;
    this.emptyStride = stride;
    this.emptyDoubts = doubts;
  }

  /** Turns the offer of every empty cell into batches. */
  batchEmpties(): void {
    const stride = this.emptyStride;
    for (let word = 0; stride !== 0 && word < this.words; word++) {
      this.offerBatch(
        this.bits[word * this.rowCount],
        this.emptyBase + word * 32 * stride,
        stride,
        this.emptyDoubts,
      );
    }
    this.emptyStride = 0;
  }

  /** Lists the batched moves that are in doubt, or all of them if no guard is being watched, and counts the rest. */
  listDoubts(watching: boolean | number): void {
    if (this.emptyStride !== 0) this.batchEmpties();
    const { batches, batchTop } = this;
    const everything = watching ? 0 : -1;
    let count = 0;
    for (let at = 0; at < batchTop; at += BATCH) {
      const bits = batches[at];
      const listed = bits & (batches[at | 3] | everything);
      count = (count + bitCount(bits ^ listed)) | 0;
      if (listed !== 0) this.list(at, listed);
    }
    this.undoubted = count;
  }

  listBatches(): void {
    if (this.emptyStride !== 0) this.batchEmpties();
    for (let at = 0; at < this.batchTop; at += BATCH) this.list(at, this.batches[at]);
    this.dropBatches();
  }

  dropBatches(): void {
    this.batchTop = this.emptyStride = this.undoubted = 0;
  }

  /** Whether any move on offer is of one of these actions. */
  offersAny(actions: readonly boolean[]): boolean {
    const mask = (1 << this.blueprint.actionBits) - 1;
    for (let i = 0; i < this.moveCount; i++) if (actions[this.moves[i] & mask]) return true;
    for (let at = 0; at < this.batchTop; at += BATCH) if (actions[this.batches[at | 1] & mask]) return true;
    return this.emptyStride !== 0 && actions[this.emptyBase & mask];
  }

  /**
   * One of the moves on offer, each as likely as any other, or -1 if there is none. It is taken out of the offer,
   * unless it comes from the list of empty cells. The batches forget their doubts.
   */
  drawMove(sampler: Sampler): number {
    const { batches, batchTop, moveCount } = this;
    const unbatched = moveCount + (this.emptyStride === 0 ? 0 : this.empties[0]);
    let count = unbatched;
    for (let at = 0; at < batchTop; at += BATCH) {
      batches[at | 3] = count;
      count = (count + bitCount(batches[at])) | 0;
    }
    if (count === 0) return -1;
    const index = sampler.below(count);
    if (index < unbatched) return this.takeUnbatched(index);
    // Without a branch, which could not be predicted.
    let at = 0;
    for (let next = BATCH; next < batchTop; next += BATCH)
      at += ((batches[next | 3] - index - 1) >> 31) & BATCH;
    const bit = nthBit(batches[at], index - batches[at | 3]);
    batches[at] ^= 1 << bit;
    return (batches[at | 1] + Math.imul(batches[at | 2], bit)) | 0;
  }

  private list(at: number, bits: number): void {
    const { batches } = this;
    const base = batches[at | 1];
    const stride = batches[at | 2];
    batches[at] ^= bits;
    for (let rest = bits; rest !== 0; rest &= rest - 1)
      this.offer((base + Math.imul(stride, lowestBit(rest))) | 0);
  }

  private pushBatch(bits: number, base: number, stride: number, doubts: number): void {
    const top = this.batchTop;
    if (top === this.batches.length) this.batches = doubled(this.batches);
    const { batches } = this;
    batches[top] = bits;
    batches[top | 1] = base;
    batches[top | 2] = stride;
    batches[top | 3] = doubts;
    this.batchTop = top + BATCH;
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
      const { actions, actionBits } = this.blueprint;
      const { name } = actions[this.moves[this.moveCount - 1] & ((1 << actionBits) - 1)];
      throw new RuleError(
        `There are over ${MOST_MOVES} actions to list. Split the choice with again.`,
        `actions.${name}`,
      );
    }
    this.moves = doubled(this.moves);
  }
}
