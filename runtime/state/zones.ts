/** A state's cards, to and from JSON. */
import { mapZone } from '../api/cards.js';
import type { Model } from '../api/model.js';
import type { Data } from '../contract.js';
import { axisKeys, type ZoneInfo } from '../descriptor/index.js';
import { InputError, quoted } from '../errors.js';
import { readAlong } from './arrays.js';
import { listAt, memberAt } from './checked.js';
import { own, type Json } from './json.js';
import { loadMarks } from './marks.js';
import type { RecordPart } from './state-writer.js';

export function loadCards(model: Model, zones: unknown, marks: unknown): void {
  const { p } = model;
  for (const { name, per, first } of model.zones) {
    const fill = (path: string, cards: unknown, id: number): void => {
      if (cards === undefined) return;
      for (const entry of listAt(path, cards)) {
        const card = memberAt(model, path, 'card', entry);
        if (p.zones.zoneOf(card) !== 0)
          throw new InputError(
            `The state holds the card ${quoted(entry)} twice, once in ${path}.`,
            'bad-state',
            path,
          );
        p.zones.transfer(card, first + id - 1);
      }
    };
    const data = own(zones as Json, name);
    if (!per) fill(`zones.${name}`, data, 1);
    else if (data !== undefined) readAlong(model, `zones.${name}`, per, data, fill);
  }
  loadMarks(model, p, marks);
}

export function zonePart(model: Model, zone: ZoneInfo): RecordPart {
  const { p } = model;
  const { names } = model.descriptor;
  const cardsIn = (instance: number): Data =>
    Object.freeze(p.zones.cardsIn(instance).map((card) => names.card[card - 1]));
  const from = p.zones.startOf(zone.first);
  const to = p.zones.startOf(zone.first + (zone.per ? axisKeys(model.descriptor, zone.per).length : 1)) - 1;
  return { name: zone.name, from, to, read: () => mapZone(model, p, zone, cardsIn) };
}
