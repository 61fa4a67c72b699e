/** Reads the parts of a state from outside. Each function throws, with the part's path, if the value does not fit. */
import type { Model } from '../api/model.js';
import type { Axis, VariableInfo } from '../descriptor/index.js';
import { InputError, quoted } from '../errors.js';
import { isRecord, type Json } from './json.js';
import { admits, expectation } from './variables.js';

export function damaged(path: string, value: unknown, expected: string): never {
  const found = value === undefined ? 'missing' : quoted(value);
  throw new InputError(`The state's ${path} is ${found}, and it must be ${expected}.`, 'bad-state', path);
}

export function listAt(path: string, value: unknown): readonly unknown[] {
  return Array.isArray(value) ? value : damaged(path, value, 'a list');
}

/** The number from 1 of a member of an axis. */
export function memberAt(model: Model, path: string, axis: Axis, value: unknown): number {
  const id = model.encode(model.p, axis, value);
  return id || damaged(path, value, `one of this game's ${typeof axis === 'string' ? axis : 'key'}s`);
}

/** An object with no keys but these. Pass the same list each time, since it is indexed once. */
export function recordAt(model: Model, path: string, value: unknown, keys: readonly string[]): Json {
  if (!isRecord(value)) damaged(path, value, 'an object');
  const stray = Object.keys(value).find((key) => model.idOf(keys, key) === 0);
  if (stray === undefined) return value;
  throw new InputError(
    `The state's ${path} has ${quoted(stray)}, which this game does not know.`,
    'bad-state',
    path,
  );
}

/** Stores one value of a variable in its slot. */
export function readValue(
  model: Model,
  path: string,
  variable: VariableInfo,
  slot: number,
  value: unknown,
): void {
  const { p } = model;
  const raw = model.encode(p, variable.type, value);
  // The initial value always passes, as a part of the last action starts at 0 whatever its range.
  if (raw === undefined || (raw !== p.s[slot] && !admits(model, variable, raw)))
    damaged(path, value, expectation(variable));
  p.s[slot] = raw;
}
