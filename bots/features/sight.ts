/** What a seat sees of a search's position. Seats are numbered from 1. */
import {
  axisSize,
  CLUE_BITS,
  FACE_UP,
  ZONE_SECRET,
  type CardsInfo,
  type GameDescriptor,
  type Search,
} from '../../runtime/index.js';
import type { Input } from './slots.js';

export type Clue = NonNullable<CardsInfo['clues']>[number];

export function sees({ p, rules }: Search, seat: number, secret: number, first: number, second = 0): boolean {
  p.refresh();
  return rules.sees(seat, secret, first, second);
}

export function seesZone(search: Search, seat: number, zone: number): boolean {
  return !search.descriptor.meta.hasSecrets || sees(search, seat, ZONE_SECRET, zone);
}

/** Whether a seat knows a card in a zone that it does not see. */
export function knowsCard({ p, descriptor }: Search, seat: number, card: number): boolean {
  const { marks } = descriptor.cards!;
  return marks !== undefined && (p.s[marks + card] & (FACE_UP | (1 << (seat - 1)))) !== 0;
}

export function mayBeHidden({ fog, masks }: GameDescriptor, { cell, variable }: Input): boolean {
  const isMaskable = masks !== undefined && variable === undefined;
  return variable?.secret !== undefined || (cell !== undefined && (fog !== undefined || isMaskable));
}

/** A set is seen whole or not at all, as in a view. */
export function seesInput(search: Search, seat: number, { cell, variable, keys = [] }: Input): boolean {
  const { descriptor } = search;
  if (cell !== undefined && descriptor.fog !== undefined && !sees(search, seat, descriptor.fog, cell))
    return false;
  if (variable?.secret === undefined) return true;
  const { secret, isSet, axes } = variable;
  if (!isSet || axes.length > 2) return sees(search, seat, secret, keys[0] ?? 0, keys[1]);
  const axis = axes[axes.length - 1];
  for (let member = axis === 'seat' ? search.seatCount() : axisSize(descriptor, axis); member > 0; member--) {
    if (
      !(axes.length === 1 ? sees(search, seat, secret, member) : sees(search, seat, secret, keys[0], member))
    )
      return false;
  }
  return true;
}

/** How many slots one row of a card's clues takes. A card has a row for `none`, for everyone and for each seat. */
export const clueRowSize = ({ values }: Clue): number => Math.ceil(values.length / CLUE_BITS) + 1;

/** A bit for each of `CLUE_BITS` values, from the `word`th such run, that the seat was told a card does not have. */
export function ruledOut(
  { p, descriptor }: Search,
  clue: Clue,
  card: number,
  seat: number,
  word = 0,
): number {
  const size = clueRowSize(clue);
  const everyone = clue.slot + (card * (descriptor.names.seat.length + 2) + 1) * size + 1 + word;
  return p.s[everyone] | p.s[everyone + seat * size];
}

export function isRuledOut(search: Search, clue: Clue, card: number, seat: number, index: number): boolean {
  return (
    ((ruledOut(search, clue, card, seat, Math.floor(index / CLUE_BITS)) >>> (index % CLUE_BITS)) & 1) === 1
  );
}
