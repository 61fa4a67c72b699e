/** A game's actions, and the events and endings that they lead to. */
import type { ValueType } from './layout.js';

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
  /** It takes no bits of its own. The move holds its rank among the values on offer, and `Rules.spellMove` gives it. */
  readonly ranked?: true;
  /** It names a card by its zone and its place from 1, as in `hand[0]:3`, or only the copies that differ from the first. */
  readonly byPlace?: 'always' | 'copies';
  /** It is the sites that a piece covers, and is stored as a placement of `GameDescriptor.shapes`. */
  readonly isPlacement?: true;
  /** It is a subset of the `count` values from `lowest`, and is stored as its number among all such. */
  readonly subset?: { readonly lowest: number; readonly count: number };
}

export interface ActionInfo {
  /** The name that players see. Several rules may share one. */
  readonly name: string;
  readonly args: readonly ArgumentInfo[];
  /** Some of its arguments are ranked. */
  readonly ranked?: true;
  readonly free?: true;
  /** It answers a question, which is put to one seat or to several at once. */
  readonly answers?: 'one' | 'all';
  /** Its `prefer` and the line of that, for errors. */
  readonly prefers?: string;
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
