import { MoveOrder } from './move-order.js';
import type { Proofs } from './proofs.js';
import type { Walker } from './walker.js';

/** Can the first seat get at least `threshold`? */
export interface Question {
  readonly threshold: number;
  /** The answer that is assumed where the depth runs out. The other answer is therefore always proved. */
  readonly assumed: boolean;
  /** Takes a stored proof only if it fits in the depth, so that the least depth is the length of best play. */
  readonly isStrict: boolean;
}

/** Null-window alpha-beta search for two seats. It keeps apart what it has proved and what it has assumed. */
export class Prover {
  /** Of the last answer: whether it is proved, and if so the bound on the value and the plies that the proof takes. */
  isProved = false;
  bound = 0;
  height = 0;
  private question: Question = { threshold: 0, assumed: false, isStrict: false };
  private questionId = 0;
  private readonly questionIds = new Map<string, number>();
  private readonly order: MoveOrder;

  constructor(
    readonly walker: Walker,
    private readonly proofs: Proofs,
    /** The first seat's value in a finished game. */
    private readonly valueOf: () => number,
  ) {
    this.order = new MoveOrder(walker);
  }

  ask(question: Question, depth: number): boolean {
    const name = JSON.stringify(question);
    this.questionIds.set(name, (this.questionId = this.questionIds.get(name) ?? this.questionIds.size + 1));
    this.question = question;
    return this.walker.search.p.undoing(() => this.answer(depth));
  }

  private answer(depth: number): boolean {
    const { p } = this.walker.search;
    const start = p.moves.size;
    const count = this.walker.expand();
    const answer = count === 0 ? this.proved(this.valueOf(), 0) : this.recallOrSearch(start, depth);
    p.moves.size = start;
    return answer;
  }

  private proved(bound: number, height: number): boolean {
    this.isProved = true;
    this.bound = bound;
    this.height = height;
    return bound >= this.question.threshold;
  }

  private assume(): boolean {
    this.isProved = false;
    return this.question.assumed;
  }

  private recallOrSearch(start: number, depth: number): boolean {
    if (depth === 0) return this.assume();
    const { walker, proofs } = this;
    const { threshold, assumed, isStrict } = this.question;
    walker.updateKey();
    const low = walker.key[0];
    const high = walker.key[1];
    const known = proofs.find(low, high);
    if (known >= 0 && !walker.dependsOnRoute) {
      if (proofs.lower[known] >= threshold && (!isStrict || assumed || proofs.lowerHeight[known] <= depth))
        return this.proved(proofs.lower[known], proofs.lowerHeight[known]);
      if (proofs.upper[known] < threshold && (!isStrict || !assumed || proofs.upperHeight[known] <= depth))
        return this.proved(proofs.upper[known], proofs.upperHeight[known]);
      if (proofs.openQuestion[known] === this.questionId && proofs.openDepth[known] >= depth)
        return this.assume();
    }
    const nodesBefore = walker.nodes;
    const answer = this.search(start, depth, known < 0 ? -1 : proofs.move[known]);
    const at = proofs.claim(low, high, walker.nodes - nodesBefore);
    proofs.move[at] = walker.search.p.moves.items[start];
    if (!this.isProved) {
      proofs.openQuestion[at] = this.questionId;
      proofs.openDepth[at] = depth;
    } else if (answer) {
      proofs.lower[at] = this.bound;
      proofs.lowerHeight[at] = this.height;
    } else {
      proofs.upper[at] = this.bound;
      proofs.upperHeight[at] = this.height;
    }
    return answer;
  }

  /** Leaves the move that decided the answer first in the buffer. */
  private search(start: number, depth: number, hinted: number): boolean {
    const { walker } = this;
    const { search } = walker;
    const { p } = search;
    const seat = search.turn();
    const wanted = seat === 1;
    const end = p.moves.size;
    let isProved = true;
    let bound = wanted ? -Infinity : Infinity;
    let height = 0;
    const hasHint = this.order.lead(start, end, hinted);
    for (let i = start; i < end; i++) {
      if (i === (hasHint ? start + 1 : start)) this.order.sort(i, end, depth);
      const move = p.moves.items[i];
      walker.make(seat, move);
      const answer = this.answer(depth - 1);
      search.unmake();
      if (answer === wanted) {
        p.moves.items[start] = move;
        this.height++;
        return answer;
      }
      isProved &&= this.isProved;
      bound = wanted ? Math.max(bound, this.bound) : Math.min(bound, this.bound);
      height = Math.max(height, this.height + 1);
    }
    return isProved ? this.proved(bound, height) : this.assume();
  }
}
