/** The rules of a compiled game, as the functions that the runtime calls. */
import type { MutablePosition } from './position/mutable-position.js';

/**
 * Binds a game's rules to its machine. It is called once, which lets an engine treat the machine as a constant.
 * `s` and `rows` are the machine's slots and bits, which cost less to read as parameters.
 */
export type RulesOn = (p: MutablePosition, s: Int32Array, rows: Int32Array) => Rules;

export interface Rules extends Partial<Shortcuts> {
  allowsSeatCount(count: number): boolean;
  /** Gives the variables their initial values. */
  initialise(): void;
  /** Lays out the decks and runs the setup effects. */
  setUp(): void;
  /** Starts the first turn, after entering its phase if that is new. */
  begin(entering: boolean): void;
  /** Offers the moves of one tier that pass `if` and `choose`. */
  listPseudoLegal(me: number, tier: number): void;
  /** Drops the moves from `start` on that `ensure` or `reject` refuses. */
  filterLegal(me: number, start: number): void;
  /** Runs a move's effects and triggers. Returns 0, or the number of a refusal, which the caller must undo. */
  applyMove(me: number, move: number): number;
  /** Passes the turn, tests the endings that do not wait for `stuck`, and starts the next turn. */
  advance(me: number): void;
  /** Tests the endings that do not wait for `stuck`. */
  checkEndings(): void;
  /** Tests the endings that read `stuck`, then the adjudicated ones. */
  checkFinalEndings(stuck: boolean, adjudicate: boolean): void;
  /** The `prefer` value of an action, on the position at the end of the turn. */
  preference(me: number, action: number): number;
  score(me: number): number;
  heuristic(me: number): number;
  holds(invariant: number): boolean;
  /** Whether a seat sees one entry of a secret, given the entry's first two indices. */
  sees(viewer: number, secret: number, first: number, second: number): boolean;
  /** What a seat can work out about the secrets, or `NO_BELIEF`. */
  belief?(viewer: number, topic: number, first: number, second: number): number;
  /** 0, or the number of the first `warn` that holds of a legal move. Only a game with warnings has it. */
  warning?(me: number, move: number): number;
  /** Picks a move's route in `MutablePosition.routes`, and gives its ray. Only a game in which routes fork has it. */
  traceRoute?(me: number, move: number): number;
  /** Reads and sets the flags behind the letters of a position string. */
  hasLetter(me: number, letter: number): boolean;
  setLetter(me: number, letter: number): void;
  /** Whether a move of the castling action is on the mover's left, and so is written `O-O-O`. */
  castlesLong(me: number, move: number): boolean;
}

/** Entry points that the optimiser may add. */
export interface Shortcuts {
  /** As `listPseudoLegal`, but it may leave moves in batches. */
  gather(me: number, tier: number): void;
  /** As `gather` and then `filterLegal`. */
  survey(me: number, tier: number): void;
  /** Tests the conditions that gathering passes over while `MutablePosition.defers`. */
  admits(me: number, move: number): boolean;
  /** False only if `checkFinalEndings` would end nothing for a seat that is not stuck. */
  mayEnd(): boolean;
  /** Plays random turns until the limit, a seat that is stuck, an ending or `mayEnd`. Returns how many. */
  playOn(limit: number): number;
  /** How many legal moves the highest tier with any has. */
  count(me: number): number;
  /** Perft 2 below the listed moves from `first` to `last`, where one seat acts and none has `prefer`. */
  countReplies(me: number, first: number, last: number): number;
  /** As `Search.make` and `Search.unmake`. */
  make(me: number, move: number): void;
  unmake(): void;
}
