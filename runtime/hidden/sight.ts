/** Which secrets a viewer sees. */
import type { VariableInfo } from '../descriptor/index.js';
import { SPECTATOR, type Viewer } from '../contract.js';
import { idsOf, memberAxis } from '../state/variables.js';
import type { StateCache } from '../state/state-cache.js';

/** Whether a viewer sees one entry of a secret. The spectator sees what every seat does. */
export function sees(
  cache: StateCache,
  viewer: Viewer,
  secret: number,
  first: number,
  second: number,
): boolean {
  const { p, model } = cache;
  if (viewer === SPECTATOR) return model.seats(p).every((seat) => sees(cache, seat, secret, first, second));
  p.refresh();
  return model.rules.sees(viewer + 1, secret, first, second);
}

/** A set is seen whole or not at all, since a list of some members would pass for all of them. */
export function seesEntry(
  cache: StateCache,
  viewer: Viewer,
  variable: VariableInfo,
  first = 0,
  second = 0,
): boolean {
  const { secret, isSet, axes } = variable;
  if (secret === undefined) return true;
  if (!isSet || axes.length > 2) return sees(cache, viewer, secret, first, second);
  return idsOf(cache.model, cache.p, memberAxis(variable)).every((member) =>
    axes.length === 1 ? sees(cache, viewer, secret, member, 0) : sees(cache, viewer, secret, first, member),
  );
}

/** What a seat's pieces can see is a secret, so the spectator gets only the cells that are open whatever stands where. */
export function seesCell(cache: StateCache, viewer: Viewer, cell: number): boolean {
  const { fog } = cache.model.descriptor;
  return fog === undefined || sees(cache, viewer, fog, cell, Number(viewer === SPECTATOR));
}

/** Whether a viewer sees what the piece on a cell is, given that it sees the cell. */
export function seesKind(cache: StateCache, viewer: Viewer, cell: number): boolean {
  const { masks } = cache.model.descriptor;
  return masks === undefined || sees(cache, viewer, masks.secret, cell, 0);
}
