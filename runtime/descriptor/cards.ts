/** A game's dice, cards and zones. */
import type { Value } from '../contract.js';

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
  /** Its cards are chosen by place, so a seat may know where one lies and not what it is. */
  readonly hasPlaces?: true;
  /** Its instances are the piles of a market. A card belongs to the one that it starts in. */
  readonly hasPiles?: true;
  /** It starts with cards, and in the deck's own order. */
  readonly unshuffled?: boolean;
}

/** For one attribute, the values that have been ruled out: by card, by everyone and then each seat, a bit for each value. */
export interface ClueInfo {
  readonly attribute: string;
  readonly values: readonly Value[];
  readonly slot: number;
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
  readonly clues?: readonly ClueInfo[];
  /** Each attribute's values, by card from 0. */
  readonly attributes?: { readonly [name: string]: readonly Value[] };
  /** Named values, each with the short form that the names of cards use. */
  readonly labels?: readonly (readonly [value: string, label: string])[];
}

/** How many values one slot of a `ClueInfo` has bits for. */
export const CLUE_BITS = 30;

export const FACE_UP = 1 << 16;
/** The card left the game, and some seat did not see which it was. */
export const GONE_UNSEEN = 1 << 17;

/**
 * Flags that say where in its pile the next card leaves or lands. The event log holds their sum, negated.
 * A multiple of `sunk` follows a card's move, and is one more than the number of cards that were then put on top of it.
 */
export const CARD_NOTES = { fromTop: 1, fromBottom: 2, under: 4, sunk: 16 } as const;

/** Negated in the event log, it follows an unseen action. Its audience is the seats that learn of that. */
export const UNSEEN_NOTE = 8;
