/** The rules of a compiled game, as the functions that the runtime calls. */
import type { Machine } from './position/machine.js';

export interface Rules extends Partial<Shortcuts> {
  allowsSeatCount(p: Machine, count: number): boolean;
  /** Gives the variables their initial values. */
  initialise(p: Machine): void;
  /** Lays out the decks and runs the setup effects. */
  setUp(p: Machine): void;
  /** Enters the first phase and starts the first turn. */
  begin(p: Machine): void;
  /** Offers the moves of one tier that pass `if` and `choose`. */
  propose(p: Machine, me: number, tier: number): void;
  /** Drops the moves from `start` on that `ensure` or `reject` refuses. */
  sift(p: Machine, me: number, start: number): void;
  /** Runs a move's effects and triggers. Returns 0, or the number of a refusal, which the caller must undo. */
  attempt(p: Machine, me: number, move: number): number;
  /** Passes the turn, tests the endings that do not wait for `stuck`, and starts the next turn. */
  advance(p: Machine, me: number): void;
  /** Tests the endings that do not wait for `stuck`. */
  review(p: Machine): void;
  /** Tests the endings that read `stuck`, then the adjudicated ones. */
  judge(p: Machine, stuck: boolean, adjudicate: boolean): void;
  /** The `prefer` value of an action, on the position at the end of the turn. */
  preference(p: Machine, me: number, action: number): number;
  score(p: Machine, me: number): number;
  heuristic(p: Machine, me: number): number;
  holds(p: Machine, invariant: number): boolean;
  /** Whether a seat sees one entry of a secret, given the entry's first two indices. */
  sees(p: Machine, viewer: number, secret: number, first: number, second: number): boolean;
  /** What a seat can work out about the secrets, or `NO_BELIEF`. */
  belief?(p: Machine, viewer: number, topic: number, first: number, second: number): number;
  /** Reads and sets the flags behind the letters of a position string. */
  hasLetter(p: Machine, me: number, letter: number): boolean;
  setLetter(p: Machine, me: number, letter: number): void;
}

/** Entry points that the optimiser may add. */
export interface Shortcuts {
  /** As `propose`, but it may leave moves in batches. */
  gather(p: Machine, me: number, tier: number): void;
  /** As `gather` and then `sift`. */
  survey(p: Machine, me: number, tier: number): void;
  /** Tests the conditions that gathering passes over while `Machine.deferring` is set. */
  admits(p: Machine, me: number, move: number): boolean;
  /** False only if `judge` would end nothing for a seat that is not stuck. */
  mayEnd(p: Machine): boolean;
}
