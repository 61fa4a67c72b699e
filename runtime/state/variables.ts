import {
  axisKeys,
  extentOf,
  sitesOfSort,
  type Axis,
  type VariableInfo,
  axisSize,
} from '../descriptor/index.js';
import type { Data } from '../contract.js';
import { quoted, RuleError } from '../errors.js';
import type { MutablePosition } from '../position/mutable-position.js';
import { countingFrom, frozenList, frozenRecord, HIDDEN } from './json.js';
import type { Model } from '../api/model.js';
import type { EntrySight } from '../api/parts.js';
import { choices } from '../api/wording.js';

/** One value of a variable, or one whole set, whose members lie from `slot + 1`. */
export interface Entry {
  readonly slot: number;
  /** Its index from 1 along each of the `keyAxes`. */
  readonly keys: readonly number[];
}

export function variableNamed({ variables, fields }: Model, name: string): VariableInfo {
  const variable = [...variables, ...fields].find((candidate) => candidate.name === name);
  if (!variable) throw new RuleError(`There is no variable ${quoted(name)}.`, 'notation');
  return variable;
}

/** The axes that pick an entry. */
export function keyAxes({ axes, isSet }: VariableInfo): readonly Axis[] {
  return isSet ? axes.slice(0, -1) : axes;
}

export function memberAxis({ axes }: VariableInfo): Axis {
  return axes[axes.length - 1];
}

export function entryAt(model: Model, variable: VariableInfo, keys: readonly number[]): Entry {
  let index = 0;
  for (let i = 0; i < variable.axes.length; i++) {
    index = index * extentOf(model.descriptor, [variable.axes[i]]) + (keys[i] ?? 0);
  }
  return { slot: variable.slot + index, keys };
}

export function idsOf(model: Model, p: MutablePosition, axis: Axis): number[] {
  return axis === 'cell' ? model.cells(p) : countingFrom(1, model.sizeOf(p, axis));
}

export function entriesOf(model: Model, p: MutablePosition, variable: VariableInfo): Entry[] {
  let paths: number[][] = [[]];
  for (const [i, axis] of keyAxes(variable).entries()) {
    const sort = variable.sorts?.[i];
    const ids = sort ? sitesOfSort(model.descriptor, sort) : idsOf(model, p, axis);
    paths = paths.flatMap((path) => ids.map((id) => [...path, id]));
  }
  return paths.map((keys) => entryAt(model, variable, keys));
}

export function membersAt(model: Model, p: MutablePosition, variable: VariableInfo, slot: number): number[] {
  return idsOf(model, p, memberAxis(variable)).filter((id) => p.s[slot + id] !== 0);
}

/** The keys that a state has along one axis, and how many ids come before the first. */
export function storedAxis(
  { descriptor }: Model,
  { axes, sorts }: VariableInfo,
  depth: number,
): [Axis, number] {
  const sort = sorts?.[depth];
  if (!sort) return [axes[depth], 0];
  const ids = sitesOfSort(descriptor, sort);
  return [ids.map((id) => descriptor.names.cell[id - 1]), ids[0] - 1];
}

/** An array for the seats, and an object for any other axis. */
export function dataAlong(
  model: Model,
  p: MutablePosition,
  axis: Axis,
  dataAt: (index: number) => Data,
): Data {
  if (axis === 'seat') return frozenList(model.seatCount(p), dataAt);
  if (axis === 'cell') return Object.freeze(model.alongCells(p, (cell) => dataAt(cell - 1)));
  return frozenRecord(axisKeys(model.descriptor, axis), dataAt);
}

/** Builds a variable's JSON. `leaf` gets an entry's slot and its first two indices, or 0 where it has none. */
export function mapVariable(
  model: Model,
  p: MutablePosition,
  variable: VariableInfo,
  leaf: (slot: number, first: number, second: number) => Data,
): Data {
  const { axes, isSet } = variable;
  const walk = (depth: number, index: number, first: number, second: number): Data => {
    if (depth === axes.length) return leaf(variable.slot + index, first, second);
    const row = index * (axisSize(model.descriptor, axes[depth]) + 1);
    if (isSet && depth === axes.length - 1) return leaf(variable.slot + row, first, second);
    const [axis, before] = storedAxis(model, variable, depth);
    return dataAlong(model, p, axis, (i) => {
      const id = before + i + 1;
      return walk(depth + 1, row + id, depth === 0 ? id : first, depth === 1 ? id : second);
    });
  };
  return walk(0, 0, 0, 0);
}

/** An entry as a state holds it (`decode`) or as players see it (`show`). */
export function entryData(
  model: Model,
  p: MutablePosition,
  variable: VariableInfo,
  slot: number,
  form: 'decode' | 'show',
): Data {
  if (!variable.isSet) return model[form](variable.type, p.s[slot]);
  const axis = memberAxis(variable);
  return Object.freeze(membersAt(model, p, variable, slot).map((id) => model[form](axis, id)));
}

/** A whole variable as JSON. With `sees`, each entry that fails it is hidden. */
export function variableData(
  model: Model,
  variable: VariableInfo,
  form: 'decode' | 'show',
  sees?: EntrySight,
): Data {
  if (variable.axes.length > 0) return model.parts.arrays!.write(model, variable, form, sees);
  return !sees || sees(variable, 0, 0) ? model[form](variable.type, model.p.s[variable.slot]) : HIDDEN;
}

/** Whether an integer of the variable's type lies in its declared range. */
export function admits(model: Model, { type, range, values }: VariableInfo, raw: number): boolean {
  if (type === 'number') return !range || (raw >= range[0] && raw <= range[1]);
  return type !== 'symbol' || raw === 0 || !values || values.includes(model.descriptor.names.symbol[raw - 1]);
}

/** What a variable may hold, for an error message. */
export function expectation({ type, range, values }: VariableInfo): string {
  if (type === 'number') return range ? `a whole number from ${range[0]} to ${range[1]}` : 'a whole number';
  if (type === 'boolean') return 'true or false';
  return values ? choices(values) : `one of this game's ${type}s`;
}

/** What a new piece's field holds: 0, or the nearest bound of its range. */
export function fieldDefault({ range: [min, max] = [0, 0] }: VariableInfo): number {
  return Math.min(Math.max(0, min), max);
}

/** Fields travel with pieces, so an empty cell has none. */
export function clearVacantFields(model: Model, p: MutablePosition): void {
  const cellCount = model.p.growth?.top ?? model.descriptor.names.cell.length;
  for (const { slot } of model.fields) {
    for (let cell = 1; cell <= cellCount; cell++) if (p.s[cell] === 0) p.write(slot + cell, 0);
  }
}
