/**
 * Where a game's values lie in memory. Under the public API every value is an integer. The members of each domain are
 * numbered from 1, seats too, so that 0 is `none` everywhere and zeroed memory is an empty game.
 */
import type { SitesInfo, SiteSort } from './sites.js';
import { GROWN_CELLS, type GrowthInfo, type StacksInfo } from './boards.js';
import type { ShapesInfo } from './shapes.js';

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

/** The variables that every game has, in their order from `MemoryLayout.registers`. */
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

/** What a variable is dealt from at setup. */
export interface BagInfo {
  readonly values: readonly number[];
  /** Its entries always hold just what was dealt, with 0 where the bag ran short. */
  readonly isCensus?: true;
  /** For a census, the entries that are dealt, if not all. */
  readonly keys?: readonly number[];
}

export interface VariableInfo {
  readonly name: string;
  /** A `field` travels with a piece, `last` is a part of the last action, and the compiler adds the rest. */
  readonly role: 'variable' | 'field' | 'buried' | 'last' | 'marks' | 'teams';
  readonly slot: number;
  readonly type: ValueType;
  readonly axes: readonly Axis[];
  /** On a board with edges: by axis, the one sort of site that it has entries for, and the sort that it holds. */
  readonly sorts?: readonly (SiteSort | null)[];
  readonly holds?: SiteSort;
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
  readonly bag?: BagInfo;
}

/** What the optimiser asks a position to keep up to date, besides the bitboards of the pieces. */
export interface Indexes {
  /** The slots of variables kept per cell, each with a bitboard of the cells on which it is not 0. */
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
  /** How many words the bitboard of each group has, or 0 if none is kept. */
  readonly words: number;
  /** Whether each group's liberties are counted. */
  readonly liberties?: true;
}

export interface MemoryLayout {
  readonly names: { readonly [domain in Domain]: readonly string[] };
  /** Slot 0 is never written. Pieces lie from slot 1, then whatever is kept per cell, then the registers. */
  readonly registers: number;
  readonly slots: number;
  /** A piece is `kind << ownerBits | owner`. */
  readonly ownerBits: number;
  readonly variables: readonly VariableInfo[];
  readonly sites?: SitesInfo;
  readonly shapes?: ShapesInfo;
  /** Only the optimiser sets it. */
  readonly indexes?: Indexes;
  readonly growth?: GrowthInfo;
  readonly stacks?: StacksInfo;
}

export function axisKeys(layout: MemoryLayout, axis: Axis): readonly string[] {
  return typeof axis === 'string' ? layout.names[axis] : axis;
}

/** The most members that an axis can have. */
export function axisSize(layout: MemoryLayout, axis: Axis): number {
  return axis === 'cell' && layout.growth ? GROWN_CELLS : axisKeys(layout, axis).length;
}

export function registerSlot(layout: MemoryLayout, register: Register): number {
  return layout.registers + REGISTERS.indexOf(register);
}

/** How many slots some axes take. Each has an entry for `none`, which stays zero. */
export function extentOf(layout: MemoryLayout, axes: readonly Axis[]): number {
  return axes.reduce((extent, axis) => extent * (axisSize(layout, axis) + 1), 1);
}
