import type { ZoneInfo } from '../blueprint.js';
import type { Data } from '../contract.js';
import type { Machine } from '../position/machine.js';
import type { Model } from './model.js';
import { dataAlong } from './variables.js';

/** The ids of a zone's instances at this table. */
export function instancesOf(model: Model, p: Machine, { per, first }: ZoneInfo): number[] {
  return Array.from({ length: per ? model.sizeOf(p, per) : 1 }, (_, index) => first + index);
}

export function mapZone(model: Model, p: Machine, zone: ZoneInfo, leaf: (instance: number) => Data): Data {
  return zone.per ? dataAlong(model, p, zone.per, (index) => leaf(zone.first + index)) : leaf(zone.first);
}

/** The faces in a zone. An unordered one is sorted by face, so that its order does not tell copies apart. */
export function facesIn(model: Model, p: Machine, { ordered }: ZoneInfo, instance: number): string[] {
  const faces = p.zones.cardsIn(instance).map((card) => model.faces[card - 1]);
  return ordered ? faces : faces.sort((a, b) => model.idOf(model.faces, a) - model.idOf(model.faces, b));
}
