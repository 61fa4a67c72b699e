import type { VariableInfo } from '../descriptor/index.js';
import type { Data, Piece, View, Viewer } from '../contract.js';
import { byName, HIDDEN } from '../state/json.js';
import { outcomeOf, teamsOf } from './outcome.js';
import type { EntrySight } from './parts.js';
import { variableData } from '../state/variables.js';
import { shown } from './shown.js';
import type { StateCache } from '../state/state-cache.js';
import { underOf } from '../state/pieces.js';

const NO_ZONES = { zones: Object.freeze({}) };

export function viewOf(cache: StateCache, viewer: Viewer, round: number): View {
  const { p, model, table } = cache;
  const { names, teams } = model.descriptor;
  const { cards, secrets } = model.parts;
  const sees: EntrySight | undefined = secrets && ((...entry) => secrets.seesEntry(cache, viewer, ...entry));
  const fieldAt = (field: VariableInfo, cell: number): Data =>
    !sees || sees(field, cell, 0) ? model.show(field.type, p.s[field.slot + cell]) : HIDDEN;
  const pieceAt = (cell: number): Piece =>
    ({
      kind:
        secrets && !secrets.seesKind(cache, viewer, cell)
          ? HIDDEN
          : model.show('kind', model.kindOf(p.s[cell])),
      owner: model.show('seat', model.ownerOf(p.s[cell])),
      ...byName(model.fields, (field) => fieldAt(field, cell)),
      ...underOf(model, p, cell),
    }) as Piece;
  return {
    viewer,
    names: table.names,
    options: table.options,
    ...(teams !== undefined && { teams: teamsOf(model, p) }),
    round,
    turn: p.s[model.slots.turn] - 1,
    phase: names.phase[p.s[model.slots.phase] - 1],
    waiting: model.seats(p).filter((seat) => cache.legal.needsInput(seat)),
    ...model.parts.paused?.questionFor(cache, viewer),
    board: model.alongCells(p, (cell) =>
      secrets && !secrets.seesCell(cache, viewer, cell) ? HIDDEN : p.s[cell] === 0 ? null : pieceAt(cell),
    ),
    variables: byName(model.variables, (variable) => variableData(model, variable, 'show', sees)),
    ...(cards?.viewZones(cache, viewer) ?? NO_ZONES),
    ...shown(cache),
    outcome: outcomeOf(cache),
  };
}
