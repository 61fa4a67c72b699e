import type { ZoneInfo } from '../blueprint.js';
import type { Data } from '../contract.js';
import type { Machine } from '../position/machine.js';
import { countingFrom } from './json.js';
import type { Model } from './model.js';
import { dataAlong } from './variables.js';

/** The ids of a zone's instances at this table. */
export function instancesOf(model: Model, p: Machine, { per, first }: ZoneInfo): number[] {
  return countingFrom(first, per ? model.sizeOf(p, per) : 1);
}

export function mapZone(model: Model, p: Machine, zone: ZoneInfo, leaf: (instance: number) => Data): Data {
  return zone.per ? dataAlong(model, p, zone.per, (index) => leaf(zone.first + index)) : leaf(zone.first);
}

export function marksOf({ blueprint: { cards } }: Model, p: Machine, card: number): number {
  return cards?.marks === undefined ? 0 : p.s[cards.marks + card];
}
