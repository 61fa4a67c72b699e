import type { Axis, FieldInfo, VariableInfo, ZoneInfo } from '../blueprint.js';
import { InputError } from '../errors.js';
import type { Machine } from '../position/machine.js';
import { instancesOf } from './cards.js';
import { readField, writeField } from './field-text.js';
import type { Model } from './model.js';
import {
  NONE,
  readEntry,
  readMember,
  readVariable,
  writeEntry,
  writeKey,
  writeValue,
  writeVariable,
} from './value-text.js';
import { entriesOf, entryAt, keyAxes } from './variables.js';

/** A part of the position that can follow the fields, as `name=value` or `name[key]=value`. */
export interface Extra {
  /** What follows the name in each token that would turn `base` into `p`. */
  differences(p: Machine, base: Machine): string[];
  read(p: Machine, keys: readonly string[], text: string): void;
}

/** Every extra by name. A name that is already taken gets its role in front, as in `zone.board`. */
export function extrasOf(model: Model): Map<string, Extra> {
  const extras = new Map<string, Extra>([
    ['board', fieldExtra(model, { form: 'board', name: 'board' })],
    ['turn', fieldExtra(model, { form: 'turn', name: 'turn' })],
    ['phase', phaseExtra(model)],
  ]);
  if (model.blueprint.notation.keepsMover) extras.set('mover', moverExtra(model));
  const add = (role: string, name: string, extra: Extra): void => {
    extras.set(extras.has(name) || name === 'seats' ? `${role}.${name}` : name, extra);
  };
  for (const zone of model.zones) add('zone', zone.name, zoneExtra(model, zone));
  if (model.blueprint.cards?.marks !== undefined) {
    const { readZone, writeRemoved } = model.parts.cards!;
    const read = (p: Machine, text: string): void => readZone(model, p, 0, text);
    add(
      'cards',
      'removed',
      wholeExtra(model, 'removed', (p) => writeRemoved(model, p), read),
    );
  }
  for (const info of [...model.variables, ...model.fields])
    add(info.role, info.name, variableExtra(model, info));
  for (const info of model.last)
    if (info.compared) extras.set(`last.${info.name}`, variableExtra(model, info));
  return extras;
}

function readKeys(
  model: Model,
  p: Machine,
  name: string,
  axes: readonly Axis[],
  keys: readonly string[],
): number[] {
  if (keys.length !== axes.length) {
    const form = axes.map((axis) => `[${typeof axis === 'string' ? axis : 'key'}]`).join('');
    throw new InputError(`The position has the wrong brackets after ${name}. Write ${name}${form}=value.`);
  }
  return keys.map((key, i) => readMember(model, p, axes[i], key, `an index of ${name}`));
}

function wholeExtra(
  model: Model,
  name: string,
  write: (p: Machine) => string,
  read: (p: Machine, text: string) => void,
): Extra {
  return {
    differences: (p, base) => (write(p) === write(base) ? [] : [`=${write(p)}`]),
    read(p, keys, text) {
      readKeys(model, p, name, [], keys);
      read(p, text);
    },
  };
}

function fieldExtra(model: Model, field: FieldInfo): Extra {
  return wholeExtra(
    model,
    field.name,
    (p) => writeField(model, p, field),
    (p, text) => readField(model, p, field, text),
  );
}

function phaseExtra(model: Model): Extra {
  const { phase } = model.slots;
  return wholeExtra(
    model,
    'phase',
    (p) => writeValue(model, 'phase', p.s[phase]),
    (p, text) => p.write(phase, readMember(model, p, 'phase', text, 'phase')),
  );
}

/** The seat that is taken to have moved last, unless the string names another. */
export function usualMover(model: Model, p: Machine): number {
  return p.s[model.slots.turn] - 1 || model.seatCount(p);
}

function moverExtra(model: Model): Extra {
  const { mover } = model.slots;
  return {
    differences: (p) =>
      p.s[mover] === usualMover(model, p) ? [] : [`=${writeValue(model, 'seat', p.s[mover])}`],
    read(p, keys, text) {
      readKeys(model, p, 'mover', [], keys);
      p.write(mover, text === NONE ? 0 : readMember(model, p, 'seat', text, 'mover'));
    },
  };
}

function zoneExtra(model: Model, zone: ZoneInfo): Extra {
  const { name, per, first } = zone;
  const { readZone, writeZone } = model.parts.cards!;
  return {
    differences: (p, base) =>
      instancesOf(model, p, zone).flatMap((instance, index) => {
        const text = writeZone(model, p, zone, instance);
        const key = per ? writeKey(model, per, index + 1) : '';
        return text === writeZone(model, base, zone, instance) ? [] : [`${key}=${text}`];
      }),
    read(p, keys, text) {
      const [id = 1] = readKeys(model, p, name, per ? [per] : [], keys);
      readZone(model, p, first + id - 1, text);
    },
  };
}

function variableExtra(model: Model, variable: VariableInfo): Extra {
  const axes = keyAxes(variable);
  const isField = variable.role === 'field';
  const isOmitted = model.blueprint.notation.omitted?.includes(variable.name);
  return {
    differences(p, base) {
      if (isOmitted) return [];
      const single = entriesOf(model, p, variable).flatMap(({ slot, keys }) => {
        if (isField && p.s[keys[0]] === 0) return [];
        const text = writeEntry(model, p, variable, slot);
        const brackets = keys.map((key, i) => writeKey(model, axes[i], key)).join('');
        return text === writeEntry(model, base, variable, slot) ? [] : [`${brackets}=${text}`];
      });
      if (isField || single.length === 0) return single;
      const whole = `=${writeVariable(model, p, variable)}`;
      return whole.length <= single.join(` ${variable.name}`).length ? [whole] : single;
    },
    read(p, keys, text) {
      if (keys.length === 0) return readVariable(model, p, variable, text);
      const ids = readKeys(model, p, variable.name, axes, keys);
      if (isField && p.s[ids[0]] === 0) {
        throw new InputError(`The position sets ${variable.name} on ${keys[0]}, where there is no piece.`);
      }
      readEntry(model, p, variable, entryAt(model, variable, ids).slot, text);
    },
  };
}
