/** A spec's `voice`, compiled. It is plain JSON, and no engine reads it. */
import type { Value, ValueType } from '../../runtime/index.js';

export type Source =
  /** A field of the event, an argument of its action, or something worked out from them. */
  | { readonly of: 'fact'; readonly name: string }
  /** A field of the action's events of one type, or without a field how many there are. */
  | { readonly of: 'event'; readonly name: string; readonly field?: string }
  | { readonly of: 'variable'; readonly name: string; readonly keys: readonly Source[] }
  | { readonly of: 'option'; readonly name: string };

export interface Reading {
  readonly source: Source;
  readonly type: ValueType | 'text';
  /** An attribute of the card that the source gives, by the card's name. */
  readonly attribute?: { readonly [card: string]: Value };
}

export const FORMS = ['a', 'total', 'side', 'words', 'plural'] as const;

export interface Placeholder extends Reading {
  readonly form?: (typeof FORMS)[number];
  /** The words for one and for any other number, which stand in place of the value. */
  readonly plural?: readonly [string, string];
}

export type Wording = readonly (string | Placeholder)[];

export type Condition = Reading &
  ({ readonly test: 'is'; readonly value: Value } | { readonly test: 'holds' | 'hidden' });

export interface Line {
  /** An event's type, `action.NAME`, `end.NAME`, `action`, `end` or `start`. */
  readonly subject: string;
  readonly when: readonly Condition[];
  /** An empty wording is silence. */
  readonly wordings: readonly Wording[];
}

/** What players call the cards and cells whose names are not for reading, such as `9S`. */
export interface Titles {
  readonly card: { readonly [name: string]: string };
  readonly cell: { readonly [name: string]: string };
}

/** A line that the table shows. Its subject is `prompt.ACTION`, `label.ACTION` or `says.VARIABLE`. */
export interface TableLine extends Line {
  /** It holds in this phase alone. */
  readonly phase?: string;
}

export interface Voice {
  readonly titles?: Titles;
  /** Of two lines for one subject, the earlier is tried first. */
  readonly lines: readonly Line[];
}

/** A subject that starts with this is what a bot says in a hall, and is no part of the chronicle. */
export const BOT_PREFIX = 'bot.';

export const NO_VOICE: Voice = { lines: [] };

/** The fact that counts the events that one sentence tells. */
export const TIMES = 'times';

export function placeholdersOf(wording: Wording): Placeholder[] {
  return wording.filter((part) => typeof part !== 'string');
}
