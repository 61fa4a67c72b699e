/** The cards that a viewer sees. */
import { FACE_UP, GONE_UNSEEN, type ZoneInfo } from '../descriptor/index.js';
import { ZONE_SECRET } from '../rules.js';
import { SPECTATOR, type View, type Viewer } from '../contract.js';
import { instancesOf, mapZone, marksOf } from '../api/cards.js';
import { byName, HIDDEN } from '../state/json.js';
import { sees } from './sight.js';
import type { StateCache } from '../state/state-cache.js';
import { cardFieldsOf } from './card-fields.js';

/** Tells which cards of a zone, or of those out of the game, a viewer sees. */
export function cardSight(cache: StateCache, viewer: Viewer, zone: number): (card: number) => boolean {
  const { p, model } = cache;
  let blind = 0;
  for (const seat of viewer === SPECTATOR ? model.seats(p) : [viewer]) {
    if (zone === 0 || !sees(cache, seat, ZONE_SECRET, zone, 0)) blind |= 1 << seat;
  }
  return (card) => {
    const marks = marksOf(model, p, card);
    return (blind & ~marks) === 0 || (zone === 0 ? (marks & GONE_UNSEEN) === 0 : (marks & FACE_UP) !== 0);
  };
}

/**
 * A zone's cards, with 0 for each that the viewer does not see. In an unordered zone those come last, and copies are
 * sorted by what the viewer knows of them, so that the order says nothing.
 */
function cardsSeen(cache: StateCache, viewer: Viewer, { ordered }: ZoneInfo, zone: number): number[] {
  const { p, model } = cache;
  const isSeen = cardSight(cache, viewer, zone);
  const cards = p.zones.cardsIn(zone).map((card) => (isSeen(card) ? card : 0));
  if (ordered) return cards;
  const noticed = FACE_UP | (viewer === SPECTATOR ? 0 : 1 << viewer);
  const faceOf = (card: number): number =>
    model.idOf(model.faces, model.faces[card - 1]) || model.faces.length + 1;
  const markOf = (card: number): number => marksOf(model, p, card) & noticed;
  return cards.sort((a, b) => faceOf(a) - faceOf(b) || markOf(b) - markOf(a));
}

function faceUpPlaces(cache: StateCache, viewer: Viewer): View['faceUp'] {
  const { p, model } = cache;
  const places = model.zones.flatMap((zone) =>
    instancesOf(model, p, zone).map((instance): [string, number[]] => [
      model.descriptor.names.zone[instance - 1],
      cardsSeen(cache, viewer, zone, instance).flatMap((card, i) =>
        marksOf(model, p, card) & FACE_UP ? i : [],
      ),
    ]),
  );
  return Object.fromEntries(places.filter(([, indices]) => indices.length > 0));
}

export function viewZones(cache: StateCache, viewer: Viewer): Pick<View, 'zones' | 'faceUp' | 'cardFields'> {
  const { p, model } = cache;
  return {
    zones: byName(model.zones, (zone) =>
      mapZone(model, p, zone, (instance) =>
        cardsSeen(cache, viewer, zone, instance).map((card) => (card === 0 ? HIDDEN : model.faces[card - 1])),
      ),
    ),
    ...(model.descriptor.cards?.marks !== undefined && { faceUp: faceUpPlaces(cache, viewer) }),
    ...cardFieldsOf(cache, viewer, (zone, instance) => cardsSeen(cache, viewer, zone, instance)),
  };
}
