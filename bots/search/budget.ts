import type { Search } from '../../runtime/index.js';

export interface Allowance {
  readonly iterations: number;
  /** Rounds played or made in all, so that a level takes about as long in a long game as in a short one. */
  readonly steps: number;
  /** Where there is luck, more playouts than this for each move tell little more. */
  readonly playoutsPerMove: number;
  /** The positions that `mcts` may search for a forced win, and again for a forced loss. */
  readonly proofPositions: number;
  readonly milliseconds?: number;
  readonly clock?: () => number;
  /** The moves of the root that may be chosen. By default, all. */
  readonly allows?: (move: number) => boolean;
  /** Takes what each move of the root is worth to its seat, on the scale of `Payoffs`. A later call for a move corrects an earlier one. */
  readonly onValue?: (move: number, value: number, visits?: number) => void;
}

export const UNLIMITED: Allowance = {
  iterations: Infinity,
  steps: Infinity,
  playoutsPerMove: Infinity,
  proofPositions: 0,
};

/** The clock is read once in this many steps. */
const STEPS_PER_CLOCK_READ = 256;

/** What is left of an allowance during one choice. */
export class Budget {
  private iterations = 0;
  private steps = 0;
  private stepsAside = 0;
  private nextGlance = STEPS_PER_CLOCK_READ;
  private isLate = false;
  private readonly deadline: number;

  constructor(readonly allowance: Allowance) {
    this.deadline = (allowance.clock?.() ?? 0) + (allowance.milliseconds ?? Infinity);
  }

  /** The moves to choose among. */
  rootMoves(search: Search, seat: number): Int32Array {
    const moves = search.list(seat);
    const allowed = this.allowance.allows && moves.filter(this.allowance.allows);
    return allowed?.length ? allowed : moves;
  }

  /** Counts one iteration, which took this many steps. */
  spend(steps: number): void {
    this.iterations++;
    this.steps += steps;
    if (this.steps < this.nextGlance) return;
    this.nextGlance = this.steps + STEPS_PER_CLOCK_READ;
    this.isLate = (this.allowance.clock?.() ?? 0) >= this.deadline;
  }

  get spent(): number {
    return this.steps;
  }

  /** Counts work that is no iteration. */
  charge(steps: number): void {
    this.stepsAside += steps;
  }

  /** About how many more iterations the steps allow. */
  iterationsLeft(): number {
    return (this.stepsLeft() * this.iterations) / this.steps;
  }

  isSpent(): boolean {
    return this.isLate || this.iterations >= this.allowance.iterations || this.stepsLeft() <= 0;
  }

  /** Whether to stop even a first pass over the moves. */
  isOverdrawn(): boolean {
    return this.isLate || this.steps > 2 * Math.min(this.allowance.steps, this.allowance.iterations) + 2000;
  }

  private stepsLeft(): number {
    return this.allowance.steps - this.steps - this.stepsAside;
  }
}
