import type { VariableInfo } from '../descriptor.js';
import type { Data, Piece, View, Viewer } from '../contract.js';
import { byName, HIDDEN } from '../state/json.js';
import { outcome, teamsOf } from './outcome.js';
import { entryData, mapVariable } from '../state/variables.js';
import type { StateCache } from '../state/state-cache.js';

const NO_ZONES = { zones: Object.freeze({}) };

export function view(cache: StateCache, viewer: Viewer, round: number): View {
  const { p, model, table } = cache;
  const { names, teams } = model.descriptor;
  const { cards, secrets } = cache.parts;
  const entry = (variable: VariableInfo, slot: number, first: number, second: number): Data =>
    !secrets || secrets.seesEntry(cache, viewer, variable, first, second)
      ? entryData(model, p, variable, slot, 'show')
      : HIDDEN;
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
    waiting: model.seats(p).filter((seat) => cache.needsInput(seat)),
    board: model.byCell(
      names.cell.map((_, i) =>
        secrets && !secrets.seesCell(cache, viewer, i + 1)
          ? HIDDEN
          : p.s[i + 1] === 0
            ? null
            : pieceAt(i + 1),
      ),
    ),
    variables: byName(model.variables, (variable) =>
      mapVariable(model, p, variable, (slot, first, second) => entry(variable, slot, first, second)),
    ),
    ...(cards?.viewZones(cache, viewer) ?? NO_ZONES),
    outcome: outcome(cache),
  };
}
