/** Which secrets a viewer sees. */
import type { VariableInfo } from '../blueprint.js';
import { SPECTATOR, type Viewer } from '../contract.js';
import { idsOf, memberAxis } from './variables.js';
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
