import { positionHash } from './hash.js';
import { applyTogether } from './joint-rounds.js';
import { MoveGenerator } from './move-generator.js';
import { countActions } from './perft.js';
import { playRounds } from './playout.js';
import { samplerOf } from './sampler.js';

/** Counts, makes and unmakes legal moves, in either back end. Seats are numbered from 1 here. */
export class Search extends MoveGenerator {
  readonly sampler = samplerOf(this.p);

  /** How many legal moves a seat has, free ones aside. */
  count(seat: number): number {
    const { p } = this;
    const start = p.moves.size;
    const count = this.preference === null ? this.countTopTier(seat) : this.generate(seat);
    p.moves.size = start;
    return count;
  }

  /** A seat's legal moves as a sorted array. */
  list(seat: number, free = false): Int32Array {
    const { p } = this;
    const start = p.moves.size;
    this.generateSorted(seat, free);
    const moves = p.moves.items.slice(start, p.moves.size);
    p.moves.size = start;
    return moves;
  }

  isStuck(): boolean {
    for (let seat = 1; seat <= this.seatCount(); seat++) {
      if (this.mayAct(seat) && this.countTopTier(seat) > 0) return false;
    }
    return true;
  }

  /** Makes a legal move. The endings that wait for `stuck` are left to `checkFinalEndings`. */
  make(seat: number, move: number): void {
    const { p, rules } = this;
    p.save();
    p.refresh();
    if (rules.applyLegalMove !== undefined) rules.applyLegalMove(seat, move);
    else rules.applyMove(seat, move);
    rules.advance(seat);
  }

  /** Plays a seat and a move for each seat that acts in a joint round. */
  applyTogether(inputs: ArrayLike<number>, end = inputs.length): void {
    applyTogether(this, inputs, end);
  }

  unmake(): void {
    this.p.restore();
  }

  hash(): number {
    return positionHash(this.p);
  }

  /** The loop of `playout`. It is a method so that WebAssembly can take its place. */
  playRounds(limit: number): number {
    return playRounds(this, limit);
  }

  /** The loop of `perft`, likewise. */
  countActions(depth: number): number {
    return countActions(this, depth);
  }

  private countTopTier(seat: number): number {
    const { p } = this;
    const start = p.moves.size;
    let count = 0;
    for (let tier = 0; tier < this.descriptor.tiers && count === 0; tier++) {
      this.survey(seat, tier, 1);
      count = p.moves.onOffer() - start;
    }
    p.moves.dropBatches();
    p.moves.size = start;
    return count;
  }
}
