import { FACE_UP, GONE_UNSEEN, ZONE_SECRET, type VariableInfo, type ZoneInfo } from '../blueprint.js';
import { SPECTATOR, type Data, type Piece, type View, type Viewer } from '../contract.js';
import { instancesOf, mapZone, marksOf } from './cards.js';
import { frozenRecord, HIDDEN } from './json.js';
import { outcome, teamsOf } from './outcome.js';
import { entryData, idsOf, mapVariable, memberAxis } from './variables.js';
import type { Workbench } from './workbench.js';

/** Whether a viewer sees one entry of a secret. The spectator sees what every seat does. */
export function sees(
  bench: Workbench,
  viewer: Viewer,
  secret: number,
  first: number,
  second: number,
): boolean {
  const { p, model } = bench;
  if (viewer === SPECTATOR) return model.seats(p).every((seat) => sees(bench, seat, secret, first, second));
  p.refresh();
  return model.rules.sees(viewer + 1, secret, first, second);
}

/** A set is seen whole or not at all, since a list of some members would pass for all of them. */
export function seesEntry(
  bench: Workbench,
  viewer: Viewer,
  variable: VariableInfo,
  first = 0,
  second = 0,
): boolean {
  const { secret, isSet, axes } = variable;
  if (secret === undefined) return true;
  if (!isSet || axes.length > 2) return sees(bench, viewer, secret, first, second);
  return idsOf(bench.model, bench.p, memberAxis(variable)).every((member) =>
    axes.length === 1 ? sees(bench, viewer, secret, member, 0) : sees(bench, viewer, secret, first, member),
  );
}

/** What a seat's pieces can see is a secret, so the spectator gets only the cells that are open whatever stands where. */
export function seesCell(bench: Workbench, viewer: Viewer, cell: number): boolean {
  const { fog } = bench.model.blueprint;
  return fog === undefined || sees(bench, viewer, fog, cell, Number(viewer === SPECTATOR));
}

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
export function cardsSeen(bench: Workbench, viewer: Viewer, { ordered }: ZoneInfo, zone: number): number[] {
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

export function view(bench: Workbench, viewer: Viewer, round: number): View {
  const { p, model, table } = bench;
  const { names, teams, cards } = model.blueprint;
  const entry = (variable: VariableInfo, slot: number, first: number, second: number): Data =>
    seesEntry(bench, viewer, variable, first, second) ? entryData(model, p, variable, slot, 'show') : HIDDEN;
  const pieceAt = (cell: number): Piece =>
    ({
      kind: model.show('kind', model.kindOf(p.s[cell])),
      owner: model.show('seat', model.ownerOf(p.s[cell])),
      ...byName(model.fields, (field) => entry(field, field.slot + cell, cell, 0)),
    }) as Piece;
  return {
    viewer,
    names: table.names,
    options: table.options,
    ...(teams !== undefined && { teams: teamsOf(model, p) }),
    round,
    turn: p.s[model.slots.turn] - 1,
    phase: names.phase[p.s[model.slots.phase] - 1],
    waiting: model.seats(p).filter((seat) => bench.needsInput(seat)),
    board: model.byCell(
      names.cell.map((_, i) =>
        !seesCell(bench, viewer, i + 1) ? HIDDEN : p.s[i + 1] === 0 ? null : pieceAt(i + 1),
      ),
    ),
    variables: byName(model.variables, (variable) =>
      mapVariable(model, p, variable, (slot, first, second) => entry(variable, slot, first, second)),
    ),
    zones: byName(model.zones, (zone) =>
      mapZone(model, p, zone, (instance) =>
        cardsSeen(bench, viewer, zone, instance).map((card) => (card === 0 ? HIDDEN : model.faces[card - 1])),
      ),
    ),
    ...(cards?.marks !== undefined && { faceUp: faceUpPlaces(bench, viewer) }),
    outcome: outcome(bench),
  };
}

function byName<T extends { readonly name: string }>(
  items: readonly T[],
  dataOf: (item: T) => Data,
): { readonly [name: string]: Data } {
  return frozenRecord(
    items.map(({ name }) => name),
    (i) => dataOf(items[i]),
  );
}
