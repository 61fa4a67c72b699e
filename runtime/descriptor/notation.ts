/** How a game writes its positions and moves. */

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
  /** The signs that follow a piece whose field is set, each with the value that reading it gives. One that `counts` is repeated. */
  readonly marks?: readonly {
    readonly sign: string;
    readonly field: string;
    readonly value: number;
    readonly counts?: true;
  }[];
  /** The variables that record history, which a position string leaves out. */
  readonly omitted?: readonly string[];
  /** Whether `mover` decides which actions are on offer, so that a position string must keep it. */
  readonly keepsMover?: true;
}

/** How levels are written. The option `level` picks one, from 1. */
export interface LevelsInfo {
  /** By level, a character for each cell: what is there without its piece. A space is outside the level. */
  readonly grounds: readonly string[];
  readonly floor: string;
  readonly walls: string;
  /** The legend's characters for a kind on a ground. */
  readonly signs: readonly (readonly [ground: string, kind: string, sign: string])[];
}
