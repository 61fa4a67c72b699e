/** The cards that a viewer sees. */
import { FACE_UP, GONE_UNSEEN, type ZoneInfo } from '../descriptor/index.js';
import { ZONE_SECRET } from '../rules.js';
import { SPECTATOR, type Clue, type View, type Viewer } from '../contract.js';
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
 * A zone's cards as a viewer's list has them. In an unordered zone the unseen come last, and those that look alike are
 * sorted by what the viewer knows of them, so that the order says nothing.
 */
function cardsListed(cache: StateCache, viewer: Viewer, { ordered }: ZoneInfo, zone: number): number[] {
  const { p, model } = cache;
  const cards = p.zones.cardsIn(zone);
  if (ordered) return cards;
  const isSeen = cardSight(cache, viewer, zone);
  const noticed = FACE_UP | (viewer === SPECTATOR ? 0 : 1 << viewer);
  const faceOf = (card: number): number =>
    isSeen(card) ? model.idOf(model.faces, model.faces[card - 1]) : model.faces.length + 1;
  const markOf = (card: number): number => (isSeen(card) ? marksOf(model, p, card) & noticed : 0);
  const clueOf = (card: number): string => model.parts.clues?.toldTo(model, viewer, card).key ?? '';
  const byClue = (a: string, b: string): number => Number(a < b) - Number(a > b);
  return cards.sort((a, b) => faceOf(a) - faceOf(b) || markOf(b) - markOf(a) || byClue(clueOf(a), clueOf(b)));
}

/** The same, with 0 for each card that the viewer does not see. */
function cardsSeen(cache: StateCache, viewer: Viewer, info: ZoneInfo, zone: number): number[] {
  const isSeen = cardSight(cache, viewer, zone);
  return cardsListed(cache, viewer, info, zone).map((card) => (isSeen(card) ? card : 0));
}

function cluesShown(cache: StateCache, viewer: Viewer): View['clues'] {
  const { p, model } = cache;
  const zones = model.zones.flatMap((zone) =>
    instancesOf(model, p, zone).map((instance): [string, Clue[]] => [
      model.descriptor.names.zone[instance - 1],
      cardsListed(cache, viewer, zone, instance).map((card) =>
        model.parts.clues!.clueFor(model, viewer, card),
      ),
    ]),
  );
  return Object.fromEntries(zones.filter(([, clues]) => clues.some((clue) => Object.keys(clue).length > 0)));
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

export function viewZones(
  cache: StateCache,
  viewer: Viewer,
): Pick<View, 'zones' | 'clues' | 'faceUp' | 'cardFields'> {
  const { p, model } = cache;
  return {
    zones: byName(model.zones, (zone) =>
      mapZone(model, p, zone, (instance) =>
        cardsSeen(cache, viewer, zone, instance).map((card) => (card === 0 ? HIDDEN : model.faces[card - 1])),
      ),
    ),
    ...(model.parts.clues && { clues: cluesShown(cache, viewer) }),
    ...(model.descriptor.cards?.marks !== undefined && { faceUp: faceUpPlaces(cache, viewer) }),
    ...cardFieldsOf(cache, viewer, (zone, instance) => cardsSeen(cache, viewer, zone, instance)),
  };
}
