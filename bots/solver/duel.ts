/** The exact value and best line of a game of two seats. */
import { LimitMet, type Ply } from './contract.js';
import type { Prover } from './prover.js';

const DEEPEST = 1000;
/** Up to here the depth grows by one, so that short wins are found cheaply. */
const SHALLOW = 8;
/** Smaller than the gap between any two scores. */
const EPSILON = 1e-6;

export class Duel {
  /** Best play, as far as it has been worked out. */
  readonly line: Ply[] = [];
  private depth = 1;

  constructor(private readonly prover: Prover) {}

  /** Narrows the bounds on the first seat's value until they meet. */
  value(lower: number, upper: number): number {
    for (let threshold = EPSILON; lower < upper;) {
      if (this.reaches(threshold)) threshold = (lower = this.prover.bound) + EPSILON;
      else threshold = upper = this.prover.bound;
    }
    return lower + 0;
  }

  /** Plays moves that keep the value, to the end. */
  keepValue(value: number): void {
    this.playOut((seat) => (seat === 1 ? this.reaches(value) : !this.reaches(value + EPSILON)));
  }

  /** Plays the winner's shortest win against the longest defence. */
  winQuickly(winner: number): void {
    const { prover } = this;
    const question = { threshold: winner === 1 ? 1 : 0, assumed: winner !== 1, isStrict: true };
    const winsWithin = (plies: number): boolean =>
      plies >= 0 && prover.ask(question, plies) !== question.assumed;
    let length = 0;
    while (!winsWithin(length)) length++;
    this.playOut((seat) => {
      const left = length - this.line.length - 1;
      return seat === winner ? winsWithin(left) : !winsWithin(left - 1);
    });
  }

  private reaches(threshold: number): boolean {
    const { prover } = this;
    for (
      ;
      this.depth <= DEEPEST;
      this.depth = this.depth < SHALLOW ? this.depth + 1 : Math.ceil(this.depth * 1.5)
    ) {
      for (const assumed of [false, true]) {
        const answer = prover.ask({ threshold, assumed, isStrict: false }, this.depth);
        if (prover.isProved) return answer;
      }
    }
    throw new LimitMet('depth');
  }

  /** At each ply, takes the first move after which `isBest` holds. */
  private playOut(isBest: (seat: number) => boolean): void {
    const { walker } = this.prover;
    const { search } = walker;
    for (let moves = walker.moves(); moves.length > 0; moves = walker.moves()) {
      if (this.line.length >= DEEPEST) throw new LimitMet('depth');
      const seat = search.turn();
      const isRight = (move: number): boolean =>
        search.p.undoing(() => (walker.make(seat, move), isBest(seat)));
      // One of the moves is best, so the last needs no proof.
      const move = moves.find((each, i) => i === moves.length - 1 || isRight(each)) as number;
      search.make(seat, move);
      this.line.push([seat, move]);
    }
  }
}
