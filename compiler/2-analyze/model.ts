/** What the checker learns about a game. Its expressions and effects are already typed IR nodes. */
import type {
  Axis,
  BagInfo,
  EventInfo,
  OptionMeta,
  ShownInfo,
  SiteSort,
  ValueType,
  VariableInfo,
  ZoneInfo,
} from '../../runtime/index.js';
import type { Expr, Path, Statement, Store, Variable } from '../ir/nodes.js';
import type { Node, ScalarNode, Span } from '../1-parse/read/tree.js';

export interface Option extends OptionMeta {
  readonly name: string;
}

/** An entry of `names`. Its members are named values. */
export interface NamedSet {
  readonly name: string;
  readonly members: readonly string[];
  readonly ids: readonly number[];
}

export interface Dimension {
  readonly axis: Axis;
  /** For an axis of numbers, the first. */
  readonly lowest?: number;
  readonly set?: NamedSet;
  /** On a board with edges, the one sort of site that it has entries for. */
  readonly sort?: SiteSort;
}

export interface StateVariable {
  readonly store: Store;
  readonly role: VariableInfo['role'];
  readonly dimensions: readonly Dimension[];
  readonly isSet?: boolean;
  readonly values?: readonly string[];
  /** The one sort of site that it may hold. */
  readonly holds?: SiteSort;
  compared: boolean;
  readonly tally?: boolean;
  /** A field that names the seat whose frame maps the piece's rays. */
  readonly isFrame?: boolean;
  /** The name under which `capture` and `remove` events carry this field. */
  readonly reportedAs?: string;
  readonly lastsOneTurn?: boolean;
  /** A card's entry is reset when the card moves to another zone. */
  readonly lastsInZone?: boolean;
  readonly declaration?: Node;
  /** The exact bounds, which may read options. The store has the widest. */
  limits?: readonly [Expr, Expr];
  /** The function that gives it its initial value, unless that is zero. */
  reset?: string;
  /** With `lastsInZone`, the function that does so for one card. */
  resetCard?: string;
  secret?: number;
  bag?: BagInfo;
}

export interface Zone {
  readonly name: string;
  readonly per?: ZoneInfo['per'];
  /** The named set that it is kept per. */
  readonly set?: NamedSet;
  readonly first: number;
  readonly count: number;
  readonly ordered: boolean;
  readonly shuffled: boolean;
  /** For each instance, the cards that it starts with. */
  readonly packs: number[][];
  readonly visible?: Node;
  /** It has `visible: others`. */
  readonly isForOthers: boolean;
  readonly lacks?: Node;
  /** Its instances are the piles of a market. */
  readonly hasPiles?: boolean;
}

/** A property of each kind or card. */
export interface Attribute {
  readonly type: ValueType;
  readonly values: number[];
  /** By card, if any card has several names for it. Rules then read it as a set, and `values` has the first of each. */
  members?: (readonly number[] | undefined)[];
}

export interface Kind {
  readonly name: string;
  readonly neutral: boolean;
  readonly on: SiteSort;
  /** It stops steps between the cells on either side. */
  readonly blocks: boolean;
  /** By owner, from `none`. */
  readonly symbols: readonly string[];
  readonly moves?: Node;
  readonly span: Span;
}

export interface Ray {
  readonly id: number;
  /** 0 if it belongs to no piece. */
  readonly kind: number;
  readonly action: string;
  readonly me: Variable;
  readonly from: Variable;
  readonly to: Variable;
  /** The seat whose frame maps it, in terms of `me` and `from`. */
  readonly facing: Expr;
  readonly path: Path;
  readonly origin: Expr;
  readonly landing: Expr;
  readonly takes: boolean;
  readonly about: string;
}

/** Counts and unranks the subsets of `offered` that have one of some sizes, which rise. */
export interface Ranking {
  count(offered: Expr, sizes: Expr): Expr;
  pick(offered: Expr, sizes: Expr, rank: Expr): Expr;
}

/** An argument that is a subset. Its variable holds the subset's number, or with a `ranking` the subset itself. */
export interface Subset {
  /** Of the members, which can be the `count` values from `lowest`. */
  readonly type: ValueType;
  readonly lowest: number;
  readonly count: number;
  /** How many numbers there are. */
  readonly total: number;
  readonly sizes: Expr;
  readonly site: string;
  readonly ranking?: Ranking;
  members(code: Expr): Expr;
  forEach(offered: Expr, sizes: Expr, body: (code: Expr) => Statement[]): Statement[];
}

export interface Argument {
  readonly variable: Variable;
  /** Missing for those that rays bind. */
  readonly set?: Expr;
  /** As `set`, with every copy of a card. */
  readonly offered?: Expr;
  readonly when?: Expr;
  readonly optional?: boolean;
  readonly hidden?: boolean;
  readonly subset?: Subset;
  /** It names cards by where they lie. */
  readonly byPlace?: boolean;
  /** Whether a card differs from the copy that its face names, and so is named by where it lies. */
  readonly standsApart?: (card: Expr) => Expr;
}

/** An action's own declaration, or an amendment to it. */
/** An entry of `show`, with its functions of `me` and a cell. */
export interface Shown {
  readonly info: ShownInfo;
  readonly hasCell?: string;
  readonly number?: string;
}

export interface Part {
  readonly rule: string;
  readonly node: Node | undefined;
  /** It names the action that players see this one as, and so expects that one's arguments. */
  readonly isShared?: boolean;
}

export interface Action {
  readonly id: number;
  readonly name: string;
  readonly publicName: string;
  readonly about: string;
  readonly span: Span;
  /** Its own declaration, then each amendment. */
  readonly parts: readonly Part[];
  /** 0 if it belongs to every phase. */
  readonly phase: number;
  readonly me: Variable;
  /** With rays, these start with `from` and `to`. */
  readonly args: readonly Argument[];
  readonly rays: readonly Ray[];
  /** The hidden arguments for the moving kind and its ray, which are among `args` only if a rule reads them. */
  readonly piece: Variable;
  readonly ray: Variable;
  /** The hidden argument that numbers a ray's routes, and the kinds that need it. */
  readonly route: Variable;
  readonly forking: readonly number[];
  /** Stands for `is_capture` in the conditions. It has its value once all the arguments do. */
  readonly isCapture: Variable;
  /** For each `if`, the conditions that it conjoins. */
  readonly conditions: readonly (readonly Expr[])[];
  /** Holds of the moves that hide the others of their priority. */
  readonly compulsory?: Expr;
  /** Cards may react to it, so everyone sees the cards that it names. */
  readonly showsCards?: boolean;
  /** Whether its captures count as attacks. */
  readonly attacks: boolean;
  /** The parameters and effects of its own declaration, if an amendment asks what they take. */
  readonly own?: { readonly params: readonly Variable[]; readonly effects: readonly Statement[] };
  /** Functions of `me` and the arguments. */
  readonly effects: string;
  readonly ensures: readonly { readonly name: string; readonly refusal: string }[];
  /** A function of `me`. */
  readonly prefer?: string;
  readonly priority: number;
  readonly free: boolean;
  /** As the spec wrote it, if it did. */
  readonly visible?: string;
  readonly refusal?: string;
  readonly hides?: string;
  /** The `ask` that it answers. */
  readonly question?: Question;
}

export interface Question {
  /** Lets a seat that is asked see the hidden cards that it chooses from. It runs when the question is put. */
  readonly showing: readonly Statement[];
  /** The function `(seats, ...kept)` that asks it. */
  readonly ask: string;
  readonly isJoint: boolean;
  /** The effect's variables that its choices and its prompt read. */
  readonly kept: readonly Variable[];
  readonly prompt: readonly (string | Variable)[];
  /** The card whose rule asks. */
  readonly card?: Variable;
  /** The arguments that only the seat that answers sees. */
  readonly secret: ReadonlySet<Variable>;
}

export interface Warning {
  readonly action: Action;
  /** A function of `me` and the action's arguments. */
  readonly holds: string;
  readonly reason: ScalarNode;
}

export interface Preference {
  /** An action's name, and then its first arguments. */
  readonly takes: string;
  /** For each rule behind that name, its `if` and its `best` as functions of `me` and the arguments. */
  readonly rules: readonly { readonly action: Action; readonly holds?: string; readonly best?: string }[];
}

export interface Strategy {
  readonly name: string;
  readonly preferences: readonly Preference[];
}

/** Its parts are functions of `me`. */
export interface Phase {
  readonly turn: 'one' | 'any' | 'all';
  readonly enter?: string;
  readonly exit?: string;
  readonly until?: string;
  readonly next?: string;
}

export interface Ending {
  readonly reason: string;
  /** A function of `me` and `stuck`. */
  readonly when?: string;
  /** A function of `me` that runs its effects and writes the result. */
  readonly conclude: string;
  readonly adjudicated: boolean;
  readonly lowestWins: boolean;
  readonly loses: boolean;
  /** It is written `win: seats` or `lose: seats`. */
  readonly namesAll: boolean;
  /** It names a set of seats, which may leave every seat a winner. The best scorers never do. */
  readonly namesSet: boolean;
}

export interface GameEvent extends EventInfo {
  /** The function `(me, ...fields)` that raises it. In a game with secrets each field's audience follows. */
  readonly raise: string;
  /** Functions `(me, ...fields)`, in running order. */
  readonly handlers: string[];
}

/** The functions that lowering supplies. The checker calls them by these names. */
export const HELPERS = {
  put: 'put_piece',
  move: 'move_piece',
  swap: 'swap_pieces',
  capture: 'capture_piece',
  remove: 'remove_piece',
  moveCard: 'move_card',
  cardAudience: 'card_audience',
  forget: 'forget_cards',
  runTriggers: 'run_triggers',
  audience: 'audience',
  isStuck: 'is_stuck',
  isCompelled: 'is_compelled',
  mayAttack: 'may_attack',
  attacksOtherwise: 'attacks_otherwise',
} as const;

export interface CheckedRules {
  readonly actions: readonly Action[];
  readonly warnings: readonly Warning[];
  readonly strategies: readonly Strategy[];
  readonly phases: readonly Phase[];
  readonly endings: readonly Ending[];
  readonly setup: readonly Statement[];
  readonly startsFromPosition: boolean;
  /** Functions of `me`. */
  readonly score?: string;
  readonly heuristic?: string;
  readonly allowsSeats?: string;
  readonly invariants: readonly { readonly text: string; readonly holds: string }[];
  readonly shown: readonly Shown[];
  /** By secret: a function `(viewer, first, second)`. */
  readonly secrets: readonly string[];
}
