import type { ActionInfo, ZoneInfo } from '../descriptor/index.js';
import type { Data } from '../contract.js';
import type { MutablePosition } from '../position/mutable-position.js';
import { countingFrom } from '../state/json.js';
import type { Model } from './model.js';
import { subsetCode, subsetMembers } from './subsets.js';
import { dataAlong } from '../state/variables.js';

/** The ids of a zone's instances at this table. */
export function instancesOf(model: Model, p: MutablePosition, { per, first }: ZoneInfo): number[] {
  return countingFrom(first, per ? model.sizeOf(p, per) : 1);
}

export function mapZone(
  model: Model,
  p: MutablePosition,
  zone: ZoneInfo,
  leaf: (instance: number) => Data,
): Data {
  return zone.per ? dataAlong(model, p, zone.per, (index) => leaf(zone.first + index)) : leaf(zone.first);
}

export function hasPlaces({ zones }: Model, zone: number): boolean {
  return zones.findLast(({ first }) => first <= zone)?.hasPlaces === true;
}

export function marksOf({ descriptor: { cards } }: Model, p: MutablePosition, card: number): number {
  return cards?.marks === undefined ? 0 : p.s[cards.marks + card];
}

/** The move with the first copies of its cards. Sorted by this, a list of actions does not show which copies they are. */
export function withFirstCopies({ faces }: Model, { args }: ActionInfo, move: number): number {
  return args.reduce((plain, { type, shift, bits, offset, subset }) => {
    const stored = (move >>> shift) & (2 ** bits - 1);
    if (type !== 'card' || stored === 0) return plain;
    const cards = subset ? subsetMembers(subset.count, stored + offset) : [stored - 1];
    const firsts = cards.map((card, i) => {
      const earlier = cards.slice(0, i).filter((other) => faces[other] === faces[card]);
      return faces.indexOf(faces[card]) + earlier.length;
    });
    const replacement = subset ? subsetCode(subset.count, firsts) - offset : firsts[0] + 1;
    return plain + (replacement - stored) * 2 ** shift;
  }, move);
}
