import { axisKeys, type Axis, type ValueType, type VariableInfo } from '../descriptor/index.js';
import { InputError, quoted } from '../errors.js';
import type { MutablePosition } from '../position/mutable-position.js';
import type { Model } from '../api/model.js';
import { spelt } from './typed-text.js';
import { admits, entriesOf, expectation, idsOf, keyAxes, memberAxis, membersAt } from '../state/variables.js';
import { own } from '../state/json.js';

export const NONE = '-';

/** Percent-encodes whatever a position string uses as a separator. */
export function escapeName(name: string): string {
  return name.replace(/[\s%=,+|/:[\]()]|^-$/g, (character) =>
    character < '\x80'
      ? `%${character.charCodeAt(0).toString(16).toUpperCase().padStart(2, '0')}`
      : encodeURIComponent(character),
  );
}

export function unescapeName(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    throw new InputError(
      `The position has a broken escape in ${quoted(text)}. Write a percent sign as %25.`,
      'bad-position',
    );
  }
}

export function misread(what: string, text: string, expected: string): never {
  throw new InputError(
    `The position gives ${quoted(text)} for ${what}, which must be ${expected}.`,
    'bad-position',
  );
}

export function writeValue(model: Model, type: ValueType | Axis, raw: number): string {
  if (type === 'number' || type === 'boolean') return String(model.decode(type, raw));
  if (raw === 0) return NONE;
  return escapeName(type === 'seat' ? model.descriptor.names.seat[raw - 1] : String(model.decode(type, raw)));
}

/** The integer that a text stands for, or undefined. */
export function parseValue(
  model: Model,
  p: MutablePosition,
  type: ValueType | Axis,
  text: string,
): number | undefined {
  if (type === 'number') return /^-?\d+$/.test(text) ? model.encode(p, type, Number(text) + 0) : undefined;
  if (type === 'boolean') return /^(true|1)$/.test(text) ? 1 : /^(false|0)$/.test(text) ? 0 : undefined;
  if (text === NONE) return 0;
  const site =
    type === 'cell' && own(model.descriptor.sites?.otherNames ?? {}, unescapeName(text).toLowerCase());
  if (site) return site;
  const shortNames = type === 'seat' ? model.descriptor.notation.seats : [];
  const name = spelt([...shortNames, ...axisKeys(model.descriptor, type)], unescapeName(text));
  if (type !== 'seat') return model.encode(p, type, name);
  const named = model.idOf(model.descriptor.notation.seats, name) || model.idOf('seat', name);
  return model.encode(p, type, named > 0 ? named - 1 : /^\d+$/.test(name) ? Number(name) : undefined);
}

/** Reads a member of an axis, which cannot be `none`. */
export function readMember(model: Model, p: MutablePosition, axis: Axis, text: string, what: string): number {
  const noun = typeof axis === 'string' ? axis : 'key';
  return parseValue(model, p, axis, text) || misread(what, text, `one of this game's ${noun}s`);
}

/** An index in brackets. A seat goes by its number there, as in the names of zones, unless that is a name. */
export function writeKey(model: Model, axis: Axis, id: number): string {
  // Between brackets, the comma of such a cell needs no escape.
  if (axis === 'cell' && model.p.growth) return `[${model.decode(axis, id)}]`;
  const number = String(id - 1);
  const numbered =
    axis === 'seat' && !model.idOf(model.descriptor.notation.seats, number) && !model.idOf(axis, number);
  return `[${numbered ? number : writeValue(model, axis, id)}]`;
}

export function writeEntry(model: Model, p: MutablePosition, variable: VariableInfo, slot: number): string {
  if (!variable.isSet) return writeValue(model, variable.type, p.s[slot]);
  const members = membersAt(model, p, variable, slot);
  return members.map((id) => writeValue(model, memberAxis(variable), id)).join('|') || NONE;
}

export function readEntry(
  model: Model,
  p: MutablePosition,
  variable: VariableInfo,
  slot: number,
  text: string,
): void {
  if (variable.isSet) {
    const axis = memberAxis(variable);
    for (const id of idsOf(model, p, axis)) p.write(slot + id, 0);
    for (const member of text === NONE ? [] : text.split('|')) {
      p.write(slot + readMember(model, p, axis, member, variable.name), 1);
    }
    return;
  }
  const raw = parseValue(model, p, variable.type, text);
  if (raw === undefined || (raw !== p.s[slot] && !admits(model, variable, raw))) {
    misread(variable.name, text, expectation(variable));
  }
  p.write(slot, raw);
}

/** All the entries in order, with `+` before the next seat and a comma before the next of anything else. */
export function writeVariable(model: Model, p: MutablePosition, variable: VariableInfo): string {
  const axes = keyAxes(variable);
  const entries = entriesOf(model, p, variable);
  const texts = entries.map(({ slot, keys }) => {
    const stepped = keys.findLastIndex((key, i) => key > entries[0].keys[i]);
    const separator = stepped < 0 ? '' : axes[stepped] === 'seat' ? '+' : ',';
    return separator + writeEntry(model, p, variable, slot);
  });
  return texts.join('') || NONE;
}

export function readVariable(model: Model, p: MutablePosition, variable: VariableInfo, text: string): void {
  const entries = entriesOf(model, p, variable);
  if (entries.length === 0 && text === NONE) return;
  const texts = keyAxes(variable).length === 0 ? [text] : text.split(/[+,]/);
  if (texts.length !== entries.length) {
    misread(
      variable.name,
      text,
      `${entries.length} values, as in ${quoted(writeVariable(model, p, variable))}`,
    );
  }
  entries.forEach(({ slot }, i) => readEntry(model, p, variable, slot, texts[i]));
}
