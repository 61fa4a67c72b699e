import {
  sitesOfSort,
  type Axis,
  type FieldInfo,
  type VariableInfo,
  type ZoneInfo,
} from '../descriptor/index.js';
import { InputError } from '../errors.js';
import type { MutablePosition } from '../position/mutable-position.js';
import { instancesOf } from '../api/cards.js';
import { readField, writeField } from './field-text.js';
import type { Model } from '../api/model.js';
import {
  misread,
  NONE,
  readEntry,
  readMember,
  readVariable,
  writeEntry,
  writeKey,
  writeValue,
  writeVariable,
} from './value-text.js';
import { entriesOf, entryAt, keyAxes } from '../state/variables.js';

/**
 * How much a string says. Only a finished game needs more than the position: its ending and winners, and at most
 * also what no action reads but a score may.
 */
export const DETAIL = { position: 0, result: 1, scores: 2 } as const;

/** A part of the position that can follow the fields, as `name=value` or `name[key]=value`. */
export interface Extra {
  /** The least detail at which it is written, by default the position's. */
  readonly detail?: number;
  /** What follows the name in each token that would turn `base` into `p`. */
  differences(p: MutablePosition, base: MutablePosition): string[];
  read(p: MutablePosition, keys: readonly string[], text: string): void;
}

/** Every extra by name. A name that is already taken gets its role in front, as in `zone.board`. */
export function extrasOf(model: Model): Map<string, Extra> {
  const extras = new Map<string, Extra>([
    ['board', fieldExtra(model, { form: 'board', name: 'board' })],
    ['turn', fieldExtra(model, { form: 'turn', name: 'turn' })],
    ['phase', phaseExtra(model)],
  ]);
  for (const sort of model.descriptor.sites ? (['edge', 'corner'] as const) : []) {
    const write = (p: MutablePosition): string => model.parts.sites!.write(model, p, sort);
    const extra = wholeExtra(model, `${sort}s`, write, (p, text) =>
      model.parts.sites!.read(model, p, sort, text),
    );
    extras.set(`${sort}s`, extra);
  }
  if (model.descriptor.shapes) extras.set('shapes', shapesExtra(model));
  const { keepsMover, omitted } = model.descriptor.notation;
  const forScores = (extra: Extra): Extra => ({ ...extra, detail: DETAIL.scores });
  if (keepsMover) extras.set('mover', moverExtra(model));
  const add = (role: string, name: string, extra: Extra): void => {
    extras.set(extras.has(name) || name === 'seats' ? `${role}.${name}` : name, extra);
  };
  for (const zone of model.zones) add('zone', zone.name, zoneExtra(model, zone));
  if (model.descriptor.cards?.marks !== undefined) {
    const { readZone, writeRemoved } = model.parts.cards!;
    const read = (p: MutablePosition, text: string): void => readZone(model, p, 0, text);
    add(
      'cards',
      'removed',
      wholeExtra(model, 'removed', (p) => writeRemoved(model, p), read),
    );
  }
  for (const info of [...model.variables, ...model.fields]) {
    if (info.slot === model.descriptor.shapes?.anchor) continue;
    const extra = variableExtra(model, info);
    add(info.role, info.name, omitted?.includes(info.name) ? forScores(extra) : extra);
  }
  for (const info of model.descriptor.variables) {
    // The first array holds the pieces themselves, which the board's text gives.
    if (info.role === 'buried' && model.descriptor.stacks!.arrays.indexOf(info.slot) > 0)
      add(info.role, info.name, variableExtra(model, info));
  }
  for (const info of model.last) {
    const extra = variableExtra(model, info);
    extras.set(`last.${info.name}`, info.compared ? extra : forScores(extra));
  }
  // These come last, so that a variable of the same name keeps it.
  if (!keepsMover) add('game', 'mover', forScores(moverExtra(model)));
  add('game', 'ending', endingExtra(model));
  const { paused } = model.parts;
  if (paused) {
    const read = (p: MutablePosition, text: string): void => paused.readText(model, p, text);
    add(
      'game',
      'paused',
      wholeExtra(model, 'paused', (p) => paused.writeText(model, p), read),
    );
  }
  return extras;
}

function readKeys(
  model: Model,
  p: MutablePosition,
  name: string,
  axes: readonly Axis[],
  keys: readonly string[],
): number[] {
  if (keys.length !== axes.length) {
    const form = axes.map((axis) => `[${typeof axis === 'string' ? axis : 'key'}]`).join('');
    throw new InputError(
      `The position has the wrong brackets after ${name}. Write ${name}${form}=value.`,
      'bad-position',
    );
  }
  return keys.map((key, i) => readMember(model, p, axes[i], key, `an index of ${name}`));
}

function wholeExtra(
  model: Model,
  name: string,
  write: (p: MutablePosition) => string,
  read: (p: MutablePosition, text: string) => void,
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

function shapesExtra(model: Model): Extra {
  return {
    differences: (p, base) =>
      [model.parts.shapes!.write(model, p, base)].filter(Boolean).map((text) => `=${text}`),
    read(p, keys, text) {
      readKeys(model, p, 'shapes', [], keys);
      model.parts.shapes!.read(model, p, text);
    },
  };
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
export function usualMover(model: Model, p: MutablePosition): number {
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

/** The ending's name, and after a colon any winners. */
function endingExtra(model: Model): Extra {
  const { ending, winners } = model.slots;
  const write = (p: MutablePosition): string => {
    const seats = model.winners(p).map((seat) => writeValue(model, 'seat', seat + 1));
    return writeValue(model, 'ending', p.s[ending]) + (seats.length > 0 ? `:${seats.join('|')}` : '');
  };
  const read = (p: MutablePosition, text: string): void => {
    const [name, seats] = text.split(/:(.*)/);
    p.write(ending, readMember(model, p, 'ending', name, 'ending'));
    let mask = 0;
    for (const seat of seats?.split('|') ?? [])
      mask |= 1 << (readMember(model, p, 'seat', seat, 'a winner') - 1);
    p.write(winners, mask);
  };
  return { ...wholeExtra(model, 'ending', write, read), detail: DETAIL.result };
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
      if (zone.hasPiles && keys.length === 0) return readPiles(model, p, zone, text);
      const [id = 1] = readKeys(model, p, name, per ? [per] : [], keys);
      readZone(model, p, first + id - 1, text);
    },
  };
}

/** Reads cards for a whole market, and puts each on its own pile. */
function readPiles(model: Model, p: MutablePosition, zone: ZoneInfo, text: string): void {
  const { readZone } = model.parts.cards!;
  const piles = instancesOf(model, p, zone);
  for (const pile of piles) readZone(model, p, pile, NONE);
  readZone(model, p, zone.first, text);
  for (const card of p.zones.cardsIn(zone.first)) {
    const pile = model.descriptor.cards!.packs[card - 1];
    p.zones.transfer(card, piles.includes(pile) ? pile : 0);
  }
}

function variableExtra(model: Model, variable: VariableInfo): Extra {
  const axes = keyAxes(variable);
  const isField = variable.role === 'field' || variable.role === 'buried';
  const isSparse = model.p.growth !== null && axes.includes('cell');
  return {
    differences(p, base) {
      const single = entriesOf(model, p, variable).flatMap(({ slot, keys }) => {
        if (isField && p.s[keys[0]] === 0) return [];
        const text = writeEntry(model, p, variable, slot);
        const brackets = keys.map((key, i) => writeKey(model, axes[i], key)).join('');
        return text === writeEntry(model, base, variable, slot) ? [] : [`${brackets}=${text}`];
      });
      if (isField || isSparse || single.length === 0) return single;
      const whole = `=${writeVariable(model, p, variable)}`;
      return whole.length <= single.join(` ${variable.name}`).length ? [whole] : single;
    },
    read(p, keys, text) {
      if (keys.length === 0) return readVariable(model, p, variable, text);
      const ids = readKeys(model, p, variable.name, axes, keys);
      variable.sorts?.forEach((sort, i) => {
        if (sort && i < ids.length && !sitesOfSort(model.descriptor, sort).includes(ids[i]))
          misread(`an index of ${variable.name}`, keys[i], `one of the ${sort}s`);
      });
      const { stacks } = model.descriptor;
      if (isField && (p.s[ids[0]] === 0 || (ids.length > 1 && ids[1] > p.s[stacks!.counts + ids[0]]))) {
        throw new InputError(
          `The position sets ${variable.name} on ${keys[0]}, where there is no piece.`,
          'bad-position',
        );
      }
      readEntry(model, p, variable, entryAt(model, variable, ids).slot, text);
    },
  };
}
