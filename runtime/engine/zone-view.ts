/** The cards that a viewer sees. */
import { FACE_UP, GONE_UNSEEN, ZONE_SECRET, type ZoneInfo } from '../blueprint.js';
import { SPECTATOR, type View, type Viewer } from '../contract.js';
import { instancesOf, mapZone, marksOf } from './cards.js';
import { byName, HIDDEN } from './json.js';
import { sees } from './sight.js';
import type { Workbench } from './workbench.js';

/** Tells which cards of a zone, or of those out of the game, a viewer sees. */
export function cardSight(bench: Workbench, viewer: Viewer, zone: number): (card: number) => boolean {
  const { p, model } = bench;
  let blind = 0;
  for (const seat of viewer === SPECTATOR ? model.seats(p) : [viewer]) {
    if (zone === 0 || !sees(bench, seat, ZONE_SECRET, zone, 0)) blind |= 1 << seat;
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
function cardsSeen(bench: Workbench, viewer: Viewer, { ordered }: ZoneInfo, zone: number): number[] {
  const { p, model } = bench;
  const isSeen = cardSight(bench, viewer, zone);
  const cards = p.zones.cardsIn(zone).map((card) => (isSeen(card) ? card : 0));
  if (ordered) return cards;
  const noticed = FACE_UP | (viewer === SPECTATOR ? 0 : 1 << viewer);
  const faceOf = (card: number): number =>
    model.idOf(model.faces, model.faces[card - 1]) || model.faces.length + 1;
  const markOf = (card: number): number => marksOf(model, p, card) & noticed;
  return cards.sort((a, b) => faceOf(a) - faceOf(b) || markOf(b) - markOf(a));
}

function faceUpPlaces(bench: Workbench, viewer: Viewer): View['faceUp'] {
  const { p, model } = bench;
  const places = model.zones.flatMap((zone) =>
    instancesOf(model, p, zone).map((instance): [string, number[]] => [
      model.blueprint.names.zone[instance - 1],
      cardsSeen(bench, viewer, zone, instance).flatMap((card, i) =>
        marksOf(model, p, card) & FACE_UP ? i : [],
      ),
    ]),
  );
  return Object.fromEntries(places.filter(([, indices]) => indices.length > 0));
}

export function viewZones(bench: Workbench, viewer: Viewer): Pick<View, 'zones' | 'faceUp'> {
  const { p, model } = bench;
  return {
    zones: byName(model.zones, (zone) =>
      mapZone(model, p, zone, (instance) =>
        cardsSeen(bench, viewer, zone, instance).map((card) => (card === 0 ? HIDDEN : model.faces[card - 1])),
      ),
    ),
    ...(model.blueprint.cards?.marks !== undefined && { faceUp: faceUpPlaces(bench, viewer) }),
  };
}
