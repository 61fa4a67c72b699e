/** The contract between a compiled game and the programs that use it. */

/** A seat is its index from 0. */
export type Seat = number;

/** The viewer who holds no seat, and sees only what every seat sees. */
export const SPECTATOR = 'spectator';
export type Viewer = Seat | typeof SPECTATOR;

export type Seed = number | string;

/** One value of the spec language. A seat is a number, other things go by name, and `none` is null. */
export type Value = string | number | boolean | null;

/** Stands in a view or an event for a value that the viewer may not know. */
export interface Hidden {
  readonly hidden: true;
}

/** A variable's value: an array when it is kept per seat, an object when per anything else. */
export type Data = Value | Hidden | readonly Data[] | { readonly [key: string]: Data };

export interface Action {
  readonly name: string;
  /** A chosen subset is a list. */
  readonly args: { readonly [name: string]: Value | readonly Value[] | undefined };
  /** Any seat may take it at any time. It resolves alone and leaves the round count as it is. */
  readonly free?: true;
}

export interface Piece {
  readonly kind: string;
  readonly owner: Seat | null;
  /** Only a view may hide a field. In a game with stacks, `under` lists the pieces below this one from the bottom. */
  readonly [field: string]: Data | undefined;
}

/** A piece in a view, whose kind the viewer may not know. */
export interface MaskedPiece {
  readonly kind: string | Hidden;
  readonly owner: Seat | null;
  readonly [field: string]: Piece[string];
}

export interface Event {
  readonly type: string;
  readonly [field: string]: Data | undefined;
}

/** The names of one game. A generated module narrows each to literal unions. */
export interface GameTypes {
  cell: string;
  /** What a board holds on an empty cell: `null`, or nothing if the board grows. */
  vacant: null | undefined;
  phase: string;
  ending: string;
  piece: Piece;
  visiblePiece: Piece | MaskedPiece | Hidden;
  action: Action;
  event: Event;
  options: { readonly [name: string]: string | number | boolean };
  variables: { readonly [name: string]: Data };
  visibleVariables: { readonly [name: string]: Data };
  last: { readonly [part: string]: Data };
  zones: { readonly [name: string]: Data };
  visibleZones: { readonly [name: string]: Data };
}

/** Format 1 differs only in that its generator is always xoroshiro128+. */
export const STATE_FORMAT = 2;

/** An event with its audiences, each a bit mask of seats. A part with no mask is public. */
export interface StoredEvent<T extends GameTypes = GameTypes> {
  readonly event: T['event'];
  readonly seenBy?: number;
  readonly fieldsSeenBy?: { readonly [field: string]: number };
}

/** What sets a card apart from the others in its zone. */
export interface CardMarks {
  readonly faceUp?: true;
  /** The seats that were shown it and have not lost track of it. */
  readonly knownTo?: readonly Seat[];
  /** It left the game, and only `knownTo` saw which it was. */
  readonly goneUnseen?: true;
}

/** The effects that wait for an answer. */
export interface Paused {
  /** The seat whose turn it is. A state's `turn` is the seat that is asked, if that is one. */
  readonly turn: Seat;
  /** The seat whose turn passes once they finish, or how play begins after a setup that asks. */
  readonly then: Seat | 'enter' | 'start' | null;
  /** The open question, and then each rule on the way to it, with the values that it still needs. */
  readonly frames: readonly { readonly at: string; readonly values: { readonly [name: string]: Data } }[];
}

/** By attribute, the values that a card may still have after what was told of it. */
export interface Clue {
  readonly [attribute: string]: readonly Value[];
}

/** A whole game at one moment, secrets included. It is a stored format: plain JSON, keyed by the spec's names. */
export interface State<T extends GameTypes = GameTypes> {
  readonly format: 1 | typeof STATE_FORMAT;
  readonly game: string;
  /** The revision of the rules that this game is played by. */
  readonly rules: number;
  readonly names: readonly string[];
  readonly options: T['options'];
  readonly round: number;
  /** A ChaCha20 key of eight words and a count of the words drawn, or the four words of xoroshiro128+. */
  readonly generator: readonly number[];
  readonly turn: Seat;
  readonly phase: T['phase'];
  readonly mover: Seat | null;
  /** The parts of the last action that the rules read. */
  readonly last: T['last'];
  readonly board: { readonly [cell in T['cell']]: T['piece'] | T['vacant'] };
  readonly variables: T['variables'];
  /** Cards from bottom to top. Further copies of a card are marked `#2`, `#3` and so on. */
  readonly zones: T['zones'];
  /** By card, in a game whose rules turn up, reveal or secretly remove cards. */
  readonly marks?: { readonly [card: string]: CardMarks };
  /** By card and then by who was told, which is `everyone` or a seat, in a game whose rules `tell`. */
  readonly clues?: { readonly [card: string]: { readonly [told: string]: Clue } };
  /** By seat and then for the spectator, how many of the rounds it did not learn of, once there has been one. */
  readonly unseenRounds?: readonly number[];
  /** By seat and then for the spectator, where it knows that the cards must be. Only guesses read it, and it may be left out. */
  readonly whereabouts?: readonly (string | null)[];
  /** Present while a question is open. */
  readonly paused?: Paused;
  /** Fingerprints of earlier positions. Empty unless a rule counts repetitions. */
  readonly history: string;
  readonly ending: { readonly name: T['ending']; readonly winners: readonly Seat[] } | null;
  readonly events: readonly StoredEvent<T>[];
}

export interface Outcome<T extends GameTypes = GameTypes> {
  /** Empty in a draw, and when everyone lost. */
  readonly winners: Seat[];
  /** Nobody won, and it is no draw. */
  readonly everyoneLost?: true;
  /** By seat: the spec's `score`, or else 1 for a win, 0 for a draw and -1 for a loss. */
  readonly scores: number[];
  /** Places from first to last. Seats that tie share a place. */
  readonly ranking: Seat[][];
  readonly reason: string;
  readonly ending: T['ending'];
}

export interface View<T extends GameTypes = GameTypes> {
  readonly viewer: Viewer;
  readonly names: readonly string[];
  readonly options: T['options'];
  /** The rounds that the viewer has learnt of. */
  readonly round: number;
  readonly turn: Seat;
  readonly phase: T['phase'];
  /** The seats whose input the round needs. */
  readonly waiting: Seat[];
  /** What those seats are asked, while an effect waits for them. */
  readonly question?: {
    /** The action that answers it. */
    readonly name: T['action']['name'];
    readonly prompt?: string;
    /** The cards whose names stand in the prompt. */
    readonly mentions?: readonly string[];
    /** The card whose rule asks. */
    readonly card?: string;
    /** The seat whose turn goes on afterwards. */
    readonly turn: Seat;
  };
  /** The seats in their teams, if the game has teams. */
  readonly teams?: Seat[][];
  readonly board: { readonly [cell in T['cell']]: T['visiblePiece'] | T['vacant'] };
  readonly variables: T['visibleVariables'];
  readonly zones: T['visibleZones'];
  /** By zone, as in `pile[0]`: the places in its list of the cards that were turned up. */
  readonly faceUp?: { readonly [zone: string]: readonly number[] };
  /** By zone and then by place: each card's variables that are not 0, false or none. One that names a card gives its `zone` and `place`. */
  readonly cardFields?: { readonly [zone: string]: readonly { readonly [name: string]: Data }[] };
  /** By zone and then as in its list: what the viewer has been told of each card. A zone with no clue is left out. */
  readonly clues?: { readonly [zone: string]: readonly Clue[] };
  /** The spec's `show`, by name and then by seat: a number, cells, or numbers by cell. An entry with no cells is left out. */
  readonly shown?: {
    readonly [name: string]: readonly (number | readonly string[] | { readonly [cell: string]: number })[];
  };
  readonly outcome: Outcome<T> | null;
}

export interface Facts<T extends GameTypes = GameTypes> {
  readonly outcome: Outcome<T> | null;
  /** Rounds played. */
  readonly length: number;
  readonly options: T['options'];
  /** The variables that the spec marks with `tally`. */
  readonly tallies: { readonly [name: string]: Data };
}

export interface OptionMeta {
  readonly type: 'boolean' | 'number' | 'decimal' | 'symbol';
  readonly default: string | number | boolean;
  readonly values?: readonly (string | number | boolean)[];
  /** What players call each of `values`. */
  readonly labels?: readonly string[];
  readonly min?: number;
  readonly max?: number;
  readonly about?: string;
}

export interface Meta {
  readonly id: string;
  readonly name: string;
  readonly about: string;
  readonly revision: number;
  readonly seats: { readonly min: number; readonly max: number; readonly names: readonly string[] };
  readonly options: { readonly [name: string]: OptionMeta };
  readonly hasChance: boolean;
  readonly hasSecrets: boolean;
  readonly hasSimultaneousPlay: boolean;
  /** Who plays with whom may depend on the table, so a view lists the teams. */
  readonly hasTeams?: true;
  /** Random play may go on for ever, though the rules are sound. */
  readonly endless?: true;
}

/** The mutable position under the pure functions, for counting and sampling at full speed. */
export interface Position<T extends GameTypes = GameTypes> {
  /** Counts action sequences of that length, branching over chance and joint inputs. Changes nothing. */
  perft(depth: number): number;
  /** Plays uniformly random legal actions to the end, and stays there. Returns how many rounds that took. */
  playout(seed: Seed, maxActions?: number): number;
  reset(state: State<T>): void;
}

export interface PositionSettings<T extends GameTypes = GameTypes> {
  readonly names?: readonly string[];
  readonly seed?: Seed;
  readonly options?: Partial<T['options']>;
}

export interface BotRequest<T extends GameTypes = GameTypes> {
  readonly playerId: Seat;
  readonly actions: readonly T['action'][];
  /** Gives numbers from 0 up to, but not including, 1. */
  readonly random: () => number;
}

/** A compiled game. No function changes its arguments, and none needs a `this`. */
export interface Game<T extends GameTypes = GameTypes> {
  readonly meta: Meta;
  /** Starts a game with one seat for each name. `rules` is a revision, by default the latest. */
  create(names: readonly string[], seed: Seed, rules?: number, options?: Partial<T['options']>): State<T>;
  /** What a seat may do now, in a stable order. */
  actions(state: State<T>, request: { readonly playerId: Seat }): T['action'][];
  /** Plays one round. Throws an `IllegalActionError` on a refused or missing input. */
  resolve(state: State<T>, inputs: { readonly [seat: Seat]: T['action'] }): State<T>;
  view(state: State<T>, viewer: Viewer): View<T>;
  needsInput(state: State<T>, seat: Seat): boolean;
  /** Why an input would be refused, in the player's words, or null if it is legal. */
  validate(state: State<T>, seat: Seat, input: T['action']): string | null;
  /** Why a legal input is probably a mistake, in the player's words, or null. It tells the seat no secret. */
  warning(state: State<T>, seat: Seat, input: T['action']): string | null;
  outcome(state: State<T>): Outcome<T> | null;
  /** What the last `resolve` did, as far as the viewer may know. */
  events(state: State<T>, viewer: Viewer): T['event'][];
  /** One line for each invariant that does not hold. */
  invariants(state: State<T>): string[];
  formatAction(action: T['action']): string;
  /** Reads a legal action from its text or an unambiguous short form. Throws an `IllegalActionError`. */
  parseAction(state: State<T>, seat: Seat, text: string): T['action'];
  formatPosition(state: State<T>): string;
  parsePosition(text: string, settings?: PositionSettings<T>): State<T>;
  /** A state that the viewer cannot tell from this one, with secrets and the generator drawn from `seed`. */
  determinize(state: State<T>, viewer: Viewer, seed: Seed): State<T>;
  facts(state: State<T>): Facts<T>;
  /** The spec's own bot. Hand it a determinized state. */
  bot(state: State<T>, request: BotRequest<T>): T['action'];
  /** The allowed seat counts. */
  seatsFor(options?: Partial<T['options']>): number[];
  positionOf(state: State<T>): Position<T>;
}
