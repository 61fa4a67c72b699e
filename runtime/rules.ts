/** The rules of a compiled game, as the functions that the runtime calls. */

/** The tier of `Rules.listPseudoLegal` that holds the free actions. */
export const FREE_TIER = -1;

/** The `secret` of `Rules.sees` that stands for the zones. */
export const ZONE_SECRET = 0;

/**
 * The topics of `Rules.belief`. `lacks`: 1 if a zone cannot hold a card. `census`: how many of the second argument's
 * piece are on the board. `fits`: 1 if a cell can hold a piece. `bound`: a secret's lowest value (0) or highest (1).
 * `violationDistance`: how far an invariant is from holding.
 */
export const BELIEFS = { lacks: 0, census: 1, fits: 2, bound: 3, violationDistance: 4 } as const;
export const NO_BELIEF = -0x80000000;

/** Seats are numbered from 1. A game may leave out any of these, and then has that of `DEFAULT_RULES`. */
export interface Rules extends OptionalShortcuts {
  allowsSeatCount(count: number): boolean;
  /** Gives the variables their initial values. */
  initialise(): void;
  /** Lays out the decks and runs the setup effects. */
  setUp(): void;
  /** Starts the first turn, after entering its phase if that is new. */
  begin(entering: boolean): void;
  /** Lists the pseudo-legal moves of one tier: those that pass `if` and `choose`. */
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
  belief(viewer: number, topic: number, first: number, second: number): number;
  /** 0, or the number of the first `warn` that holds of a legal move. */
  warning(me: number, move: number): number;
  /** For a preference of a strategy: part `2i` is 1 if its `if` holds of a legal move, and part `2i + 1` is its `best`. */
  preferred(part: number, me: number, move: number): number;
  /** Picks a move's route in `MutablePosition.routes`, and gives its ray. */
  traceRoute(me: number, move: number): number;
  /** Logs each ranked argument of a move: how many values it has, or -1 if it is absent, and then those. */
  spellMove(me: number, move: number): void;
  /** Part `2i` is 1 if a cell is among those of entry `i` of `show`, and part `2i + 1` is that entry's number. */
  shown(part: number, me: number, cell: number): number;
  /** Reads and sets the flags behind the letters of a position string. */
  hasLetter(me: number, letter: number): boolean;
  setLetter(me: number, letter: number): void;
  /** Whether a move of the castling action is on the mover's left, and so is written `O-O-O`. */
  castlesLong(me: number, move: number): boolean;
}

type OptionalShortcuts = { [name in keyof Shortcuts]?: Shortcuts[name] | undefined };

/** Entry points that the optimiser may add. */
export interface Shortcuts {
  /** As `listPseudoLegal`, but it may leave moves in batches. */
  gather(me: number, tier: number): void;
  /** As `gather` and then `filterLegal`. */
  survey(me: number, tier: number): void;
  /** Tests the conditions that `gather` skips while `MoveList.defers`. */
  admits(me: number, move: number): boolean;
  /** Draws a pseudo-legal move of a tier without listing them, each as likely as any other. It may give up, with -1. */
  sample(me: number, tier: number): number;
  /** False only if `checkFinalEndings` would end nothing for a seat that is not stuck. Only WebAssembly has it. */
  mayEnd(): boolean;
  /** Draws the move that `Sampler.drawMove` would after `gather`, without a move list. It may give up, with -1. Only WebAssembly has it. */
  draw(me: number): number;
  /** As `applyMove`, without the tests that a legal move is known to pass. Only WebAssembly has it. */
  applyLegalMove(me: number, move: number): number;
}

const nothing = (): void => undefined;
const zero = (): number => 0;
const yes = (): boolean => true;
const no = (): boolean => false;

/** What each rule does in a game that has no use for it. Every key is here, so that all games' rules have one shape. */
export const DEFAULT_RULES: Rules & Record<keyof Shortcuts, undefined> = {
  allowsSeatCount: yes,
  initialise: nothing,
  setUp: nothing,
  begin: nothing,
  listPseudoLegal: nothing,
  filterLegal: nothing,
  applyMove: zero,
  advance: nothing,
  checkEndings: nothing,
  checkFinalEndings: nothing,
  preference: zero,
  score: zero,
  heuristic: zero,
  holds: yes,
  sees: no,
  belief: () => NO_BELIEF,
  warning: zero,
  preferred: zero,
  traceRoute: zero,
  spellMove: nothing,
  shown: zero,
  hasLetter: no,
  setLetter: nothing,
  castlesLong: no,
  gather: undefined,
  survey: undefined,
  admits: undefined,
  sample: undefined,
  mayEnd: undefined,
  draw: undefined,
  applyLegalMove: undefined,
};
