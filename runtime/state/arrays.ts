/** Variables that are sets or are kept per something, to and from JSON. */
import type { Model } from '../api/model.js';
import type { EntrySight } from '../api/parts.js';
import type { Data } from '../contract.js';
import { axisKeys, type Axis, type VariableInfo } from '../descriptor/index.js';
import { damaged, listAt, memberAt, readValue, recordAt } from './checked.js';
import { HIDDEN, own, isRecord } from './json.js';
import { entryAt, entryData, keyAxes, mapVariable, memberAxis, storedAxis } from './variables.js';

/** Visits each entry of a list by seat, or of an object by any other axis. */
export function readAlong(
  model: Model,
  path: string,
  axis: Axis,
  data: unknown,
  visit: (path: string, entry: unknown, id: number) => void,
): void {
  if (axis === 'seat') {
    const count = model.seatCount(model.p);
    if (!Array.isArray(data) || data.length !== count) damaged(path, data, `a list of ${count}, by seat`);
    data.forEach((entry, seat) => visit(`${path}[${seat}]`, entry, seat + 1));
  } else if (axis === 'cell' && model.p.growth) {
    if (!isRecord(data)) damaged(path, data, 'an object');
    for (const [key, entry] of Object.entries(data))
      visit(`${path}.${key}`, entry, memberAt(model, path, axis, key));
  } else {
    const keys = axisKeys(model.descriptor, axis);
    const record = recordAt(model, path, data, keys);
    keys.forEach((key, index) => visit(`${path}.${key}`, own(record, key), index + 1));
  }
}

function readSet(model: Model, path: string, axis: Axis, slot: number, members: unknown): void {
  const { p } = model;
  p.s.fill(0, slot + 1, slot + 1 + model.sizeOf(p, axis));
  for (const member of listAt(path, members)) p.s[slot + memberAt(model, path, axis, member)] = 1;
}

export function readArray(model: Model, root: string, variable: VariableInfo, whole: unknown): void {
  const axes = keyAxes(variable);
  const walk = (path: string, data: unknown, keys: readonly number[]): void => {
    if (data === undefined) return;
    if (keys.length < axes.length) {
      const [axis, before] = storedAxis(model, variable, keys.length);
      return readAlong(model, path, axis, data, (inner, entry, id) =>
        walk(inner, entry, [...keys, before + id]),
      );
    }
    const { slot } = entryAt(model, variable, keys);
    if (variable.isSet) readSet(model, path, memberAxis(variable), slot, data);
    else readValue(model, path, variable, slot, data);
  };
  walk(root, whole, []);
}

export function writeArray(
  model: Model,
  variable: VariableInfo,
  form: 'decode' | 'show',
  sees?: EntrySight,
): Data {
  const { p } = model;
  return mapVariable(model, p, variable, (slot, first, second) =>
    !sees || sees(variable, first, second) ? entryData(model, p, variable, slot, form) : HIDDEN,
  );
}
