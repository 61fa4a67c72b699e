/** The variables kept `per: card`, by the place where a viewer sees each card lie. */
import { instancesOf } from '../api/cards.js';
import type { Data, View, Viewer } from '../contract.js';
import type { ZoneInfo } from '../descriptor/index.js';
import type { StateCache } from '../state/state-cache.js';
import { seesEntry } from './sight.js';

/** `cardsSeen` lists a zone as the view does. */
export function cardFieldsOf(
  cache: StateCache,
  viewer: Viewer,
  cardsSeen: (zone: ZoneInfo, instance: number) => number[],
): Pick<View, 'cardFields'> {
  const { p, model } = cache;
  const { names } = model.descriptor;
  const fields = model.variables.filter(
    ({ axes, isSet }) => axes.length === 1 && axes[0] === 'card' && !isSet,
  );
  if (fields.length === 0) return {};
  const seen = new Map(
    model.zones.flatMap((zone) =>
      instancesOf(model, p, zone).map((id) => [id, cardsSeen(zone, id)] as const),
    ),
  );
  const placeOf = (card: number): Data | undefined => {
    const zone = p.zones.zoneOf(card);
    const place = seen.get(zone)?.indexOf(card) ?? -1;
    return place < 0 ? undefined : { zone: names.zone[zone - 1], place };
  };
  const fieldsOf = (card: number): { [name: string]: Data } =>
    Object.fromEntries(
      fields.flatMap((field) => {
        const raw = p.s[field.slot + card];
        if (raw === 0 || !seesEntry(cache, viewer, field, card)) return [];
        const value = field.type === 'card' ? placeOf(raw) : model.show(field.type, raw);
        return value === undefined ? [] : [[field.name, value]];
      }),
    );
  const zones = [...seen]
    .map(([id, cards]) => [names.zone[id - 1], cards.map(fieldsOf)] as const)
    .filter(([, cards]) => cards.some((own) => Object.keys(own).length > 0));
  return { cardFields: Object.fromEntries(zones) };
}
