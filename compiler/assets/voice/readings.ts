/** Resolves the names in placeholders and conditions, and gives each its type. */
import type { Axis, GameDescriptor, ValueType, VariableInfo } from '../../../runtime/index.js';
import type { Reading, Source } from '../../../ui/index.js';
import { unknownInLine, wrongTypeInLine } from '../../diagnostics/catalogue/voice.js';
import { quote } from '../../diagnostics/wording.js';
import type { Problem } from '../../diagnostics/diagnostic.js';
import type { Subject } from './subjects.js';

const NAME = String.raw`[\p{L}_][\p{L}\p{N}\p{M}_]*`;
/** `at`, `capture.victim`, `points[winner]` or `trump[seat].suit`. */
export const REFERENCE = String.raw`${NAME}(?:\.${NAME})*(?:\[${NAME}(?:\.${NAME})*\])*(?:\.${NAME})?`;

/** A problem with a range of the text that is being read. */
export class Slip extends Error {
  constructor(
    readonly problem: Problem,
    readonly start: number,
    readonly end: number,
  ) {
    super(problem.message);
  }
}

export interface Setting {
  readonly descriptor: GameDescriptor;
  readonly subject: Subject;
  readonly cardAttributes: ReadonlyMap<string, Pick<Reading, 'type' | 'attribute'>>;
  /** The module that wrote the line, whose own names it may leave bare. */
  readonly module?: string;
}

export function describeType(type: Reading['type']): string {
  return type === 'text' ? 'text' : `${/^[ae]/.test(type) ? 'an' : 'a'} ${type}`;
}

function variableNamed({ descriptor, module }: Setting, name: string): VariableInfo | undefined {
  const variables = descriptor.variables.filter(({ role }) => role === 'variable');
  return [`${module}.${name}`, name].flatMap((full) => variables.filter((x) => x.name === full)).at(0);
}

function namesIn({ descriptor, subject }: Setting): string[] {
  const variables = descriptor.variables.filter(({ role }) => role === 'variable');
  const events = descriptor.events.filter(({ type }) => type !== 'action');
  return [
    ...new Set([...subject.facts.keys(), ...variables.map((x) => x.name), ...events.map((x) => x.type)]),
  ];
}

function typeOfKeys(axis: Axis): ValueType {
  return typeof axis === 'string' ? axis : Number.isNaN(Number(axis[0])) ? 'symbol' : 'number';
}

function variableReading(setting: Setting, variable: VariableInfo, text: string, at: number): Reading {
  const { name, type, axes, isSet } = variable;
  const wanted = isSet ? axes.slice(0, -1) : axes;
  const given = [...text.matchAll(/(?<=\[)[^\]]+/g)];
  const isOwn = given.length === 0 && wanted.length === 1 && wanted[0] === 'seat';
  if (!isOwn && given.length !== wanted.length) {
    const keys = wanted.map((axis) => `[${typeOfKeys(axis).replace('symbol', 'name')}]`).join('');
    const found = wanted.length === 0 ? 'a single value' : 'kept for each of several things';
    const mend = `Write it as ${quote(name + keys)}${keys && ', with a placeholder in each bracket'}.`;
    throw new Slip(wrongTypeInLine(name, found, 'one entry', mend), at, at + text.length);
  }
  const keys = given.map(({ 0: key, index }, place): Source => {
    const reading = readingOf(setting, key, at + index);
    const axis = wanted[place];
    const keyType = typeOfKeys(axis);
    if (reading.type === keyType && !reading.attribute) return reading.source;
    const mend = `Give a placeholder that holds ${describeType(keyType)}.`;
    const problem = wrongTypeInLine(key, describeType(reading.type), describeType(keyType), mend);
    throw new Slip(problem, at + index, at + index + key.length);
  });
  const member = axes.at(-1);
  return {
    source: { of: 'variable', name, keys: isOwn ? [{ of: 'fact', name: 'seat' }] : keys },
    type: isSet && member ? typeOfKeys(member) : type,
  };
}

function memberReading(setting: Setting, owner: string, member: string, at: number): Reading {
  const { descriptor, subject, cardAttributes } = setting;
  const start = at + owner.length + 1;
  const unknown = (known: Iterable<string>): Slip =>
    new Slip(unknownInLine(member, `in ${quote(owner)}`, [...known]), start, start + member.length);
  if (owner === 'options') {
    const option = descriptor.options.find(({ name }) => name === member);
    if (!option) throw unknown(descriptor.options.map(({ name }) => name));
    return {
      source: { of: 'option', name: member },
      type: option.type === 'decimal' ? 'number' : option.type,
    };
  }
  const event = descriptor.events.find(({ type }) => type === owner && type !== 'action');
  const field = event?.fields.find(({ name }) => name === member);
  if (field) return { source: { of: 'event', name: owner, field: member }, type: field.type };
  if (event && !subject.facts.has(owner)) throw unknown(event.fields.map(({ name }) => name));
  const { source, type } = readingOf(setting, owner, at);
  const attribute = type === 'card' ? cardAttributes.get(member) : undefined;
  if (!attribute) throw unknown(type === 'card' ? cardAttributes.keys() : []);
  return { source, ...attribute };
}

/** `text` matches `REFERENCE`, and starts at the offset `at`. */
export function readingOf(setting: Setting, text: string, at: number): Reading {
  const { descriptor, subject } = setting;
  const type = subject.facts.get(text);
  if (type) return { source: { of: 'fact', name: text }, type };
  const [name] = text.split('[');
  const variable = name === text || text.endsWith(']') ? variableNamed(setting, name) : undefined;
  if (variable) return variableReading(setting, variable, text, at);
  const dot = text.endsWith(']') ? -1 : text.lastIndexOf('.');
  if (dot >= 0) return memberReading(setting, text.slice(0, dot), text.slice(dot + 1), at);
  if (text !== 'action' && descriptor.events.some((event) => event.type === text)) {
    return { source: { of: 'event', name: text }, type: 'number' };
  }
  const where = name === text ? `in a line for ${quote(subject.id)}` : 'among the variables';
  throw new Slip(unknownInLine(name, where, namesIn(setting)), at, at + name.length);
}
