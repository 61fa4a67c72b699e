import { positionHash } from './hash.js';
import { MoveGenerator } from './move-generator.js';
import { samplerOf } from './sampler.js';

/** Counts, makes and unmakes legal moves. Seats are numbered from 1 here. */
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
    if (rules.make !== undefined) return rules.make(seat, move);
    p.save();
    p.refresh();
    rules.applyMove(seat, move);
    rules.advance(seat);
  }

  unmake(): void {
    if (this.rules.unmake !== undefined) this.rules.unmake();
    else this.p.restore();
  }

  hash(): number {
    return positionHash(this.p);
  }

  private countTopTier(seat: number): number {
    const { p, rules } = this;
    if (rules.count !== undefined) return rules.count(seat);
    const start = p.moves.size;
    let count = 0;
    for (let tier = 0; tier < this.descriptor.tiers && count === 0; tier++) {
      this.survey(seat, tier);
      count = p.moves.onOffer() - start;
    }
    p.moves.dropBatches();
    p.moves.size = start;
    return count;
  }
}
