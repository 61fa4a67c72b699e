import { ZONE_SECRET, type VariableInfo } from '../blueprint.js';
import { SPECTATOR, type Data, type Piece, type View, type Viewer } from '../contract.js';
import { facesIn, mapZone } from './cards.js';
import { frozenRecord, HIDDEN } from './json.js';
import { outcome } from './outcome.js';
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
  return model.rules.sees(p, viewer + 1, secret, first, second);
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

export function view(bench: Workbench, viewer: Viewer, round: number): View {
  const { p, model, table } = bench;
  const { names } = model.blueprint;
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
    round,
    turn: p.s[model.slots.turn] - 1,
    phase: names.phase[p.s[model.slots.phase] - 1],
    waiting: model.seats(p).filter((seat) => bench.needsInput(seat)),
    board: model.byCell(names.cell.map((_, i) => (p.s[i + 1] === 0 ? null : pieceAt(i + 1)))),
    variables: byName(model.variables, (variable) =>
      mapVariable(model, p, variable, (slot, first, second) => entry(variable, slot, first, second)),
    ),
    zones: byName(model.zones, (zone) =>
      mapZone(model, p, zone, (instance) => {
        const faces = facesIn(model, p, zone, instance);
        return sees(bench, viewer, ZONE_SECRET, instance, 0) ? faces : faces.map(() => HIDDEN);
      }),
    ),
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
