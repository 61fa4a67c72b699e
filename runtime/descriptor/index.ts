/** What a compiled game tells the runtime about itself, as plain data. */
import type { Meta, OptionMeta, State } from '../contract.js';
import type { ActionInfo, EndingInfo, EventInfo } from './actions.js';
import type { CardsInfo, DieInfo } from './cards.js';
import type { MemoryLayout } from './layout.js';
import type { LevelsInfo, NotationInfo } from './notation.js';
import type { PausedInfo } from './paused.js';

export type * from './actions.js';
export * from './boards.js';
export * from './cards.js';
export * from './layout.js';
export type * from './notation.js';
export type * from './shapes.js';
export * from './sites.js';
export * from './paused.js';

/** Raise it when generated code and the runtime change together. */
export const ENGINE_FORMAT = 6;

/** An entry of `show`. `figures` are numbers on cells, and an `alarm` is cells that are in danger. */
export interface ShownInfo {
  readonly name: string;
  readonly sort: 'number' | 'cells' | 'figures' | 'alarm';
  readonly atEnd?: true;
}

/** An entry of `strategies`. Each preference `takes` the actions whose text begins so, and has its `part` of `Rules.preferred`. */
export interface StrategyInfo {
  readonly name: string;
  readonly preferences: readonly { readonly takes: string; readonly part: number }[];
}

export interface MasksInfo {
  /** The secret of `Rules.sees` that stands for the kind on a cell. */
  readonly secret: number;
  /** The masked kinds, how many of each an owner has if that is fixed, and those that have no owner. */
  readonly kinds: readonly number[];
  readonly counts: readonly (number | null)[];
  readonly neutral: readonly number[];
  /** The slot of a field with a bit for each of `kinds` that could not have moved as the piece did. */
  readonly ruledOut: number;
  /** The slot of a count by seat and kind of the unmasked pieces that have left the board. */
  readonly fallen: number;
}

export interface GameDescriptor extends MemoryLayout {
  /** The `ENGINE_FORMAT` of the compiler that wrote it. */
  readonly format: number;
  readonly meta: Omit<Meta, 'options' | 'seats'>;
  readonly options: readonly (OptionMeta & { readonly name: string })[];
  readonly levels?: LevelsInfo;
  readonly seatCounts: readonly number[];
  /** The topology's own cell names, where the spec has renamed them. */
  readonly cellAliases?: readonly string[];
  /** A move has its action in this many low bits. */
  readonly actionBits: number;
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
  readonly strategies?: readonly StrategyInfo[];
  readonly shown?: readonly ShownInfo[];
  readonly invariants: readonly string[];
  readonly dice: readonly DieInfo[];
  readonly cards?: CardsInfo;
  /** Set if the rules ask questions. */
  readonly paused?: PausedInfo;
  /** The secret of `Rules.sees` that stands for the cells, if some may be hidden. */
  readonly fog?: number;
  readonly masks?: MasksInfo;
  /** Slots from which lie, by seat, a number that partners share and whether it has dropped out. */
  readonly teams?: number;
  readonly eliminated?: number;
  /** If play may go on after a forfeit: the slot from which it is noted by seat, and the ending that it names. */
  readonly forfeits?: {
    readonly slot: number;
    readonly ending: number;
    /** Some rule other than a free action may bring one. */
    readonly comesInPlay?: true;
  };
  readonly notation: NotationInfo;
  readonly start: {
    readonly board?: string;
    readonly position?: string;
    /** The piece codes of `board` by cell from 0, if the compiler has read it, so that an engine needs no parser. */
    readonly pieces?: readonly number[];
  };
  /** Its rules use `MutablePosition.routes`. */
  readonly listsRoutes?: true;
  readonly hasUnseenActions?: true;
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
}

/** Who acts in a state: one seat, any one, or all at once. */
export function whoActsIn({ turns, names, paused }: GameDescriptor, state: State): 'one' | 'any' | 'all' {
  if (!state.paused) return turns[names.phase.indexOf(state.phase)];
  const { at } = state.paused.frames[0];
  return paused?.frames.find(({ name }) => name === at)?.question?.isJoint ? 'all' : 'one';
}
