/**
 * The IR: a small, typed, imperative language over integers. `none` is 0 in every domain.
 * Nodes are immutable, and a node that introduces a variable holds it in `binds`.
 */
import type { ArgumentInfo, GameDescriptor, SiteSort, Topology, ValueType } from '../../runtime/index.js';
import type { Native } from './natives.js';

/**
 * A `placement` is how a shape lies, and `bits` is a 64-bit word of a bitboard.
 * `none` is the type of that literal, `unknown` follows an error, and `text` is only for messages.
 */
export type ScalarType = ValueType | 'placement' | 'bits' | 'decimal' | 'none' | 'unknown' | 'void' | 'text';
export interface SetType {
  readonly of: Type;
}
export type Type = ScalarType | SetType;

/** A parameter or a local. Its identity is the object, so names may repeat. */
export interface Variable {
  readonly name: string;
  readonly type: Type;
  /** Never `none`. */
  readonly present?: boolean;
  readonly mutable?: boolean;
  /** The least and the greatest value that it has, or for a set that its members have. */
  readonly range?: readonly [number, number];
}

/** An array in the position's memory: the entry lies at `slot` plus the row-major index over `extents`. */
export interface Store {
  readonly name: string;
  readonly type: ValueType;
  /** Set by lowering. */
  slot: number;
  /** Each counts the row for `none`, which reads as 0. */
  readonly extents: readonly number[];
  /** The pieces: extents are [cells + 1], slot is 0, values are piece codes, and writes use `Memory.place`. */
  readonly isBoard?: boolean;
  readonly range?: readonly [number, number];
}

/** Constant integers, in row-major order over `extents`. */
export interface Table {
  readonly name: string;
  readonly extents: readonly number[];
  readonly values: readonly number[];
}

/** Constant sets, in row-major order over `extents`. No set repeats a member. */
export interface SetTable {
  readonly name: string;
  readonly extents: readonly number[];
  readonly sets: readonly (readonly number[])[];
}

/** Whether a step may follow an arc, or else that it must. `out` and `in` are its halves, about the edge that it crosses. */
export type Rail = boolean | 'arc' | 'out' | 'in';

/** A regular expression over steps. A walk stands on a cell, with the heading in which it arrived. */
export type Path =
  /** One step in any of these headings, which the walk's frame maps. Never more than once to one pose. */
  | { readonly op: 'step'; readonly headings: readonly string[]; readonly rail?: Rail }
  /** One step after turning by any of these numbers of compass points. 0 is straight on, for any heading. */
  | { readonly op: 'turn'; readonly by: readonly (number | 'back')[]; readonly rail?: Rail }
  /** Goes on only if the test holds for the current cell. */
  | { readonly op: 'test'; readonly binds: Variable; readonly test: Expr }
  /** Marks the current cell as taken. */
  | { readonly op: 'take' }
  | { readonly op: 'sequence' | 'either'; readonly parts: readonly Path[] }
  /** Zero or more times, breadth first, visiting each pose once. */
  | { readonly op: 'repeat'; readonly body: Path };

/** `quotient` rounds down, `/` does not round, and `%` is the plain remainder. `and` and `or` short-circuit. */
export type Operator =
  | ('+' | '-' | '*' | '/' | 'quotient' | '%' | 'min' | 'max' | '&' | '|' | '^' | '<<' | '>>' | '>>>')
  | ('==' | '!=' | '<' | '<=' | '>' | '>=' | 'and' | 'or');

/**
 * On `bits`. A shift is by a constant from 1 to 63. `single` has the bit of an index, if that is from 0 to 63.
 * `throughLowest` has the lowest set bit and those below, `fromHighest` the highest and those above, and both have all
 * bits if none is set. `lowestBit` and `nthBit` give an index.
 */
export type WideOperator =
  | ('&' | '|' | '~' | '<<' | '>>>' | 'single' | 'throughLowest' | 'fromHighest' | 'withoutLowest')
  | ('anyBit' | 'bitCount' | 'lowestBit' | 'nthBit');

/** `any`, `all` and `first` stop early. With no members, `min`, `max`, `first` and `last` give 0. */
export type Fold = 'any' | 'all' | 'count' | 'sum' | 'min' | 'max' | 'first' | 'last';

/** `take` gives an empty set, `top` and `rewind` read and set `MutablePosition.scratchTop`, and the rest call their first argument. */
export type ScratchMethod =
  ('take' | 'top' | 'rewind') | ('add' | 'push' | 'has' | 'at' | 'count' | 'sort' | 'assign');

type Node<Op extends string, Fields> = Readonly<{ op: Op; type: Type } & Fields>;

export type ValueExpr =
  /** Booleans are 0 and 1. A `label` is the name under which the number is printed. */
  | Node<'const', { value: number; label?: string }>
  | Node<'text', { value: string }>
  | Node<'local', { variable: Variable }>
  | Node<'read', { store: Store; index: readonly Expr[] }>
  | Node<'lookup', { table: Table; index: readonly Expr[] }>
  | Node<'not', { value: Expr }>
  /** The same integer as another type. A boolean counts as 0 or 1, and any other value as true unless it is 0. */
  | Node<'cast', { value: Expr }>
  | Node<'binary', { operator: Operator; left: Expr; right: Expr }>
  /** `cond`, `let`, `call` and `local` may be sets too. */
  | Node<'cond', { test: Expr; then: Expr; else: Expr }>
  | Node<'let', { binds: Variable; value: Expr; body: Expr }>
  | Node<'call', { name: string; args: readonly Expr[] }>
  /** A method of the runtime's `MutablePosition`. */
  | Node<'native', { name: Native; args: readonly Expr[] }>
  /** Works on scratch sets. Only flattening writes it, and `expandWalk` for a path that is not linear. */
  | Node<'scratch', { method: ScratchMethod; args: readonly Expr[] }>
  /** Parts of the piece on a cell, 0 if there is none. */
  | Node<'kindAt' | 'ownerAt', { cell: Expr }>
  /**
   * Tests a cell's piece code. `empty`: it is 0, as it is for `none`. `occupied`: it is not. `owned`: there is a
   * piece and its owner is `seat`. `hostile`: it has an owner other than `seat`. `kinds` narrows the last three.
   */
  | Node<
      'is',
      { cell: Expr; what: 'empty' | 'occupied' | 'owned' | 'hostile'; seat?: Expr; kinds?: readonly Expr[] }
    >
  /**
   * The length of the longest line of one owner's pieces through a cell, or 0 if it is empty. `table` gives the next cell
   * by direction and cell, and each two of its directions are opposites.
   */
  | Node<'line', { middle: Expr; table: Table }>
  /** These two make `bits`, which may also be held in a variable or chosen by `cond`. Only the optimiser writes them. */
  | Node<'halves', { low: Expr; high: Expr }>
  | Node<'wide', { operator: WideOperator; args: readonly Expr[] }>
  /** 32 bits of a row of `MutablePosition.bitboards`. `store` is the set that the row follows, if any. Only the optimiser writes it. */
  | Node<'word', { row: Expr; half: number; store?: Store }>
  | Node<'has', { set: Expr; item: Expr }>
  /** Combines `body` over the members. `count` counts those for which it holds. */
  | Node<'fold', { fold: Fold; binds: Variable; set: Expr; body: Expr }>
  /** The member at an index from 0, or 0 if there is none. */
  | Node<'nth', { set: Expr; index: Expr }>
  /** Evaluates `value` after `effects`, between `Memory.save` and `Memory.restore`. `effects` never return. */
  | Node<'suppose', { effects: readonly Statement[]; value: Expr }>;

/** A set has an order and holds nothing twice: a repeat keeps its first place. `none` is in no set. */
export type SetExpr =
  | Node<'items', { items: readonly Expr[] }>
  /** Both ends included. Every member of a domain is the range from 1 to its size. */
  | Node<'range', { from: Expr; to: Expr }>
  | Node<'listed', { table: SetTable; index: readonly Expr[] }>
  | Node<'filter', { binds: Variable; set: Expr; test: Expr }>
  | Node<'union', { sets: readonly Expr[] }>
  /** The union of the set `body` over the members. For `isOpen`, see `isEveryGrownCell`. */
  | Node<'gather', { binds: Variable; set: Expr; body: Expr; isOpen?: boolean }>
  /** `start`, its `next` and so on, while they are not `none` and pass `test`, and until one comes again. */
  | Node<'chain', { binds: Variable; start: Expr; next: Expr; test: Expr }>
  /** The cells joined to `start` by the set `next`, all passing `test`, in cell order. Empty if `start` fails. */
  | Node<'flood', { binds: Variable; start: Expr; next: Expr; test: Expr }>
  /** The flood from `start` through the pieces of its owner. `table` gives each cell's neighbours. */
  | Node<'group', { start: Expr; table: SetTable }>
  /** Where a path from `start` can end, in cell order. `frame` indexes `Program.frames`. `backward`: where it can start. */
  | Node<'walk', { path: Path; start: Expr; frame: Expr; backward?: boolean }>
  /** The cells that the first path from `start` to `end` steps on before its last step, or marks as taken. */
  | Node<'trace', { path: Path; start: Expr; end: Expr; frame: Expr; cells: 'passed' | 'taken' }>
  /** The cells in one row of `Memory.bits`. Only the optimiser writes it. */
  | Node<'indexed', { row: Expr }>
  /** The members whose bits are set in these words. The lowest bit is member 1, or the number 0. Only the optimiser writes it. */
  | Node<'masked', { words: readonly Expr[] }>;

export type Expr = ValueExpr | SetExpr;

type Effect<Op extends string, Fields> = Readonly<{ op: Op } & Fields>;

export type Statement =
  /** In scope for the rest of its block. A set is a snapshot, here and in `assign` and a call's arguments. */
  | Effect<'declare', { binds: Variable; value: Expr }>
  | Effect<'assign', { variable: Variable; value: Expr }>
  /** No index is `none`, and the value is in range: lowering has wrapped them in the checks that they need. */
  | Effect<'write', { store: Store; index: readonly Expr[]; value: Expr; skipsHash?: boolean }>
  | Effect<'do', { value: Expr }>
  | Effect<'if', { test: Expr; then: readonly Statement[]; else: readonly Statement[] }>
  | Effect<'while', { test: Expr; body: readonly Statement[] }>
  /** Over the members as they were before the first round. With `anyOrder`, their order does not matter. */
  | Effect<'for', { binds: Variable; set: Expr; body: readonly Statement[]; anyOrder?: boolean }>
  /**
   * Runs each branch's body for each cell at which its path ends, in any order. A cell goes only to the first branch
   * that reaches it, and only once; `distinct` says that no cell can come twice. The bodies leave the state as it was.
   */
  | Effect<'rays', { start: Expr; frame: Expr; branches: readonly Branch[]; distinct?: boolean }>
  | Effect<'return', { value?: Expr }>;

export type Branch = Effect<'branch', { binds: Variable; path: Path; body: readonly Statement[] }>;

export type AnyNode = Expr | Statement | Branch | Path;

export interface IrFunction {
  /** Unique in its program, and made from the spec's own names. */
  readonly name: string;
  readonly params: readonly Variable[];
  readonly returns: Type;
  readonly body: readonly Statement[];
  /** The rule that it comes from, as `actions.sow (my-game.yaml:12)`, or what it is for. */
  readonly about: string;
  /** Its result depends on its arguments alone, which lie below these extents, and is worth remembering. */
  readonly memo?: readonly number[];
  /** It is not to be inlined, so that a profile can tell it from its callers. */
  readonly staysApart?: true;
}

/** What lowering knows about an action, for the passes that speed up `filterLegal`. */
export interface ActionPlan {
  /** `(me, ...args)`: the action's effects. The triggers of the events that they queue run after them. */
  readonly effects: string;
  /** `(me, ...args)`, each a boolean: its `ensure` conditions. */
  readonly ensures: readonly string[];
  /** Whether its effects or their triggers can `reject` it. */
  readonly mayReject: boolean;
  /** Each argument, decoded from `Program.move`. */
  readonly args: readonly Expr[];
  /** The index of an argument whose cell holds a piece of the acting seat, if one surely does. */
  readonly friend?: number;
}

/** An action's rule, and where each of its arguments lies in a move, the hidden ones too. */
export interface MoveLayout {
  readonly name: string;
  readonly fields: readonly ArgumentInfo[];
}

/** What a value can be at run time, beyond what its type says. */
export interface ValueFacts {
  /** Its possible members from 1, if they are known. */
  readonly members?: readonly number[];
  /** On a board with edges, the sorts of site that it can be. */
  readonly sorts?: readonly SiteSort[];
  readonly isNeverNone?: boolean;
  readonly mayBeHidden: boolean;
}

/** What makes the generated types exact. No engine reads it. */
export interface TypeFacts {
  /** By action. Other seats may learn nothing of a covert one but that the seat acted. */
  readonly actions: readonly { readonly isCovert: boolean; readonly args: ReadonlyMap<string, ValueFacts> }[];
  /** By event type and then by field. */
  readonly events: ReadonlyMap<string, ReadonlyMap<string, ValueFacts>>;
  readonly publicZones: ReadonlySet<string>;
}

export interface Program {
  /** Those named in the runtime's `Rules` are the entry points, and take their parameters from there. */
  readonly functions: ReadonlyMap<string, IrFunction>;
  /** Warnings and strategies, with their own copy of all that they call. Passes never see them, so they cost play nothing. */
  readonly asides?: ReadonlyMap<string, IrFunction>;
  readonly descriptor: GameDescriptor;
  readonly board: Store;
  /** An IR cell is its index here plus 1. */
  readonly topology: Topology;
  /** How each frame maps headings. Frame 0 maps nothing. */
  readonly frames: readonly ((heading: string) => string)[];
  /** By action. `needs_legality_test(me, move)` tells `filterLegal` which moves to try, and starts out true for all that might fail. */
  readonly actions: readonly ActionPlan[];
  readonly move: Variable;
  /** Whether some `bits` hold a set of over 32 things other than cells. */
  readonly hasWideSets?: boolean;
  /** By action. These two name and type the generated code. */
  readonly moveLayouts?: readonly MoveLayout[];
  readonly typeFacts?: TypeFacts;
  /** For each function that queues an event, the functions `(me, ...its own further parameters)` that handle it. */
  readonly triggers: ReadonlyMap<string, readonly string[]>;
}
