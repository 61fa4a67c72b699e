/**
 * What a compiled game hands to the runtime: its names and memory layout.
 *
 * Under the public API every value is an integer. The members of each domain are numbered from 1,
 * seats too, so that 0 is `none` everywhere and zeroed memory is an empty game.
 */
import type { Meta, OptionMeta, Value } from './contract.js';

/** Raise it when new engines need what an earlier runtime lacks, or when the runtime has to tell old engines from new. */
export const ENGINE_FORMAT = 2;

export const DOMAINS = [
  'cell',
  'seat',
  'kind',
  'phase',
  'action',
  'ending',
  'ray',
  'direction',
  'symbol',
  'card',
  'zone',
  'die',
] as const;
export type Domain = (typeof DOMAINS)[number];
export type ValueType = Domain | 'number' | 'boolean';

/** The IR's own variables, in the order in which they lie from `GameDescriptor.registers`. */
export const REGISTERS = [
  'turn',
  'phase',
  'mover',
  'ending',
  'winners',
  'seat_count',
  'revision',
  'again',
  'turn_skipped',
  'refusal',
] as const;
export type Register = (typeof REGISTERS)[number];

/** What a variable is kept per: a domain, or keys of its own. */
export type Axis = Domain | readonly string[];

export interface VariableInfo {
  readonly name: string;
  /** A `field` travels with a piece, `last` is a part of the last action, and the other two are the IR's own. */
  readonly role: 'variable' | 'field' | 'last' | 'marks' | 'teams';
  readonly slot: number;
  readonly type: ValueType;
  readonly axes: readonly Axis[];
  /** The last axis is the members of a set. */
  readonly isSet?: true;
  readonly range?: readonly [number, number];
  /** The symbols that it may hold. */
  readonly values?: readonly string[];
  /** Whether it counts towards "the same position". */
  readonly compared: boolean;
  /** Its number for `Rules.sees`, if it is not public. */
  readonly secret?: number;
  readonly tally?: true;
}

export interface ArgumentInfo {
  readonly name: string;
  readonly type: ValueType;
  readonly shift: number;
  readonly bits: number;
  /** Added to the stored bits of a number or a boolean. Stored 0 means absent. */
  readonly offset: number;
  /** Some actions of this rule lack it. */
  readonly optional?: true;
  /**
   * It takes no bits, and an action has it only while another legal one would otherwise look the same. It gives the
   * cells of a route, its ray, or the rule behind a shared name.
   */
  readonly tellsApart?: 'via' | 'ray' | 'rule';
  /** It is a subset of the `count` values from `lowest`, and is stored as its number among all such. */
  readonly subset?: { readonly lowest: number; readonly count: number };
}

export interface ActionInfo {
  /** The name that players see. Several rules may share one. */
  readonly name: string;
  readonly args: readonly ArgumentInfo[];
  readonly free?: true;
  readonly prefers?: true;
  /** What its `prefer` can never beat, so that a search which gets there may stop. */
  readonly ceiling?: number;
  /** Why arguments that it does not offer are refused. */
  readonly refusal?: string;
  /** Why the actions that its priority hides are refused. */
  readonly hides?: string;
}

export interface EndingInfo {
  readonly reason: string;
  readonly lowestWins?: true;
  /** It is written with `lose`. */
  readonly loses?: true;
  /** It is written `win: seats` or `lose: seats`. */
  readonly namesAll?: true;
  /** It is an adjudicated draw that goes by the pieces alone, and so says that nobody can win. */
  readonly claimsNoWin?: true;
}

export interface EventInfo {
  readonly type: string;
  readonly fields: readonly { readonly name: string; readonly type: ValueType }[];
}

export interface DieInfo {
  readonly faces: readonly number[];
  readonly weights: readonly number[];
}

export interface ZoneInfo {
  readonly name: string;
  /** Keys of its own are the numbers of a range. */
  readonly per?: 'seat' | 'cell' | readonly string[];
  /** The id of its first instance. */
  readonly first: number;
  readonly ordered: boolean;
  /** It starts with cards, and in the deck's own order. */
  readonly unshuffled?: boolean;
}

export interface CardsInfo {
  readonly zones: readonly ZoneInfo[];
  /** By card: the zone that it starts in. Cards of different packs can be told apart from behind. */
  readonly packs: readonly number[];
  /** Slots of each zone's size, each zone's cards and each card's zone. */
  readonly sizes: number;
  readonly piles: number;
  readonly places: number;
  /** The slot of each card's marks: a bit for each seat that knows it where it lies, `FACE_UP` and `GONE_UNSEEN`. */
  readonly marks?: number;
  /** Each attribute's values, by card from 0. */
  readonly attributes?: { readonly [name: string]: readonly Value[] };
  /** Named values, each with the short form that the names of cards use. */
  readonly labels?: readonly (readonly [value: string, label: string])[];
}

export const FACE_UP = 1 << 16;
/** The card left the game, and some seat did not see which it was. */
export const GONE_UNSEEN = 1 << 17;

/** One entry of a variable, by its keys from 1. */
export interface EntryInfo {
  readonly variable: string;
  readonly keys: readonly number[];
}

export type FieldInfo =
  | { readonly form: 'sign'; readonly name: string; readonly text: string }
  | { readonly form: 'count'; readonly name: string; readonly plus: EntryInfo; readonly minus?: EntryInfo }
  | { readonly form: 'board' | 'turn' | 'blank'; readonly name: string }
  | { readonly form: 'variable'; readonly name: string; readonly variable: string }
  | {
      readonly form: 'letters';
      readonly name: string;
      readonly letters: readonly string[];
      readonly first: number;
      /** How many of the letters are ever written, if the rest are only read. */
      readonly written?: number;
    };

/** `spent` numbers are taken off the initial value, and `turns` counts every seat's turns where the variable counts laps. */
export type DialectField =
  (FieldInfo & { readonly counts?: 'spent' | 'turns' }) | { readonly form: 'reserve' };

export interface DialectInfo {
  readonly fields: readonly DialectField[];
  readonly seats?: readonly string[];
}

export interface AlgebraicInfo {
  /** The kinds that move without their letter. */
  readonly unlettered: readonly number[];
  /** The number for `Rules.hasLetter` that tells whether a seat is in check. */
  readonly check?: number;
  /** The ending that is marked as mate. */
  readonly mate?: string;
  /** The place in `actions` of the one that is written `O-O` or `O-O-O`. */
  readonly castling?: number;
}

export interface NotationInfo {
  readonly algebraic?: AlgebraicInfo;
  readonly dialects?: readonly DialectInfo[];
  readonly fields: readonly FieldInfo[];
  readonly seats: readonly string[];
  /** The cells of a board picture, row by row from the top. 0 is a hole. */
  readonly rows: readonly (readonly number[])[];
  /** By kind, then by owner from `none`: how the piece is written, or '' for the long form. */
  readonly symbols: readonly (readonly string[])[];
  /** The count per seat and kind that is written as pieces in brackets after the board. */
  readonly reserve?: string;
  /** The signs that follow a piece whose field is set, each with the value that reading it gives. */
  readonly marks?: readonly { readonly sign: string; readonly field: string; readonly value: number }[];
  /** The variables that record history, which a position string leaves out. */
  readonly omitted?: readonly string[];
  /** Whether `mover` decides which actions are on offer, so that a position string must keep it. */
  readonly keepsMover?: true;
}

/** What the optimiser asks a position to keep up to date, besides the rows of the pieces. */
export interface Indexes {
  /** The slots of variables kept per cell, each with a row of the cells on which it is not 0. */
  readonly sets?: readonly number[];
  /** A list of the empty cells. */
  readonly empties?: true;
  readonly groups?: GroupsInfo;
  /** No rule but an adjudicated ending reads the hash, so perft need not keep it. */
  readonly hashOnlyAdjudicates?: true;
}

export interface GroupsInfo {
  /** By cell, `degree` apiece and padded with 0. */
  readonly neighbours: readonly number[];
  readonly degree: number;
  /** By cell: bits that a group has if any of its members does. */
  readonly flags: readonly number[];
}

export interface GameDescriptor {
  /** The `ENGINE_FORMAT` of the compiler that wrote it. */
  readonly format: number;
  readonly meta: Omit<Meta, 'options' | 'seats'>;
  readonly options: readonly (OptionMeta & { readonly name: string })[];
  readonly seatCounts: readonly number[];
  readonly names: { readonly [domain in Domain]: readonly string[] };
  /** The topology's own cell names, where the spec has renamed them. */
  readonly cellAliases?: readonly string[];
  /** Slot 0 is never written. Pieces lie from slot 1, then whatever is kept per cell, then the registers. */
  readonly registers: number;
  readonly slots: number;
  /** A piece is `kind << ownerBits | owner`. */
  readonly ownerBits: number;
  /** A move has its action in this many low bits. */
  readonly actionBits: number;
  readonly variables: readonly VariableInfo[];
  readonly actions: readonly ActionInfo[];
  /** Levels of `priority`. `Rules.listPseudoLegal` takes them from 0, the highest. */
  readonly tiers: number;
  /** By phase: who acts. */
  readonly turns: readonly ('one' | 'any' | 'all')[];
  readonly endings: readonly EndingInfo[];
  /** Some ending that play can reach without a free action may leave every seat a winner. */
  readonly mayShareWins?: true;
  readonly events: readonly EventInfo[];
  readonly refusals: readonly string[];
  readonly warnings?: readonly string[];
  readonly invariants: readonly string[];
  readonly dice: readonly DieInfo[];
  readonly cards?: CardsInfo;
  /** The secret of `Rules.sees` that stands for the cells, if some may be hidden. */
  readonly fog?: number;
  /** Slots from which lie, by seat, a number that partners share and whether it has dropped out. */
  readonly teams?: number;
  readonly eliminated?: number;
  /** If play may go on after a forfeit: the slot from which it is noted by seat, and the ending that it names. */
  readonly forfeits?: { readonly slot: number; readonly ending: number };
  readonly notation: NotationInfo;
  readonly start: { readonly board?: string; readonly position?: string };
  /** Its rules use `MutablePosition.routes`. */
  readonly listsRoutes?: true;
  readonly hasScore: boolean;
  /** The spec has `payoff: score`. */
  readonly playsForScore?: true;
  /** The spec has a `bot` value. */
  readonly hasHeuristic?: true;
  /** By kind from 0, if the spec gives any piece a `value`. */
  readonly pieceValues?: readonly number[];
  readonly remembersPositions: boolean;
  /** Chance is drawn after the game has begun. */
  readonly drawsInPlay: boolean;
  /** Only the optimiser sets it. */
  readonly indexes?: Indexes;
}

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
export const NO_BELIEF = -(2 ** 31);

export function axisKeys(descriptor: GameDescriptor, axis: Axis): readonly string[] {
  return typeof axis === 'string' ? descriptor.names[axis] : axis;
}

export function registerSlot(descriptor: GameDescriptor, register: Register): number {
  return descriptor.registers + REGISTERS.indexOf(register);
}

/** How many slots some axes take. Each has a row for `none`, which stays zero. */
export function extentOf(descriptor: GameDescriptor, axes: readonly Axis[]): number {
  return axes.reduce((extent, axis) => extent * (axisKeys(descriptor, axis).length + 1), 1);
}

/** What the rules make plain about the next card to move. The log of events has their sum, negated. */
export const CARD_NOTES = { fromTop: 1, fromBottom: 2, under: 4 } as const;
