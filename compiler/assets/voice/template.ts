/** Reads the two small languages of a voice: a wording with its placeholders, and a key's conditions. */
import { FORMS, type Condition, type Placeholder, type Reading, type Wording } from '../../../ui/index.js';
import {
  badCondition,
  badPlaceholder,
  unknownInLine,
  wrongTypeInLine,
} from '../../diagnostics/catalogue/voice.js';
import { quote } from '../../diagnostics/wording.js';
import { describeType, readingOf, REFERENCE, Slip, type Setting } from './readings.js';

const PIECE = /\{\{|\}\}|\{[^{}]*\}?|\}|[^{}]+/g;
const PLACEHOLDER = new RegExp(String.raw`^\{ *(?:(\w+) +)?(${REFERENCE}) *(?:\|([^|]*)\|([^|]*))?\}$`, 'ud');
const CONDITION = new RegExp(String.raw`^(${REFERENCE})(?:=(.+))?$`, 'u');

const FORM_TYPES: Readonly<Record<(typeof FORMS)[number], readonly Reading['type'][]>> = {
  a: ['kind', 'symbol', 'card', 'number'],
  total: ['number'],
  side: ['seat'],
  words: ['number'],
  plural: ['number', 'kind', 'symbol'],
};

function placeholderOf(setting: Setting, text: string, at: number): Placeholder {
  const match = PLACEHOLDER.exec(text);
  if (!match?.indices) throw new Slip(badPlaceholder(text), at, at + text.trimEnd().length);
  const [, word, name, one, many] = match as (string | undefined)[] as [string, string?, ...string[]];
  const start = at + (match.indices[2]?.[0] ?? 0);
  const form = FORMS.find((candidate) => candidate === word);
  if (word !== undefined && !form) {
    const first = at + text.indexOf(word);
    throw new Slip(unknownInLine(word, 'to put before a name', FORMS), first, first + word.length);
  }
  const reading = readingOf(setting, name, start);
  const misfit = (wanted: string, mend: string): Slip =>
    new Slip(wrongTypeInLine(name, describeType(reading.type), wanted, mend), start, start + name.length);
  if (form && !FORM_TYPES[form].includes(reading.type)) {
    throw misfit(describeType(FORM_TYPES[form][0]), `Remove ${quote(form)}.`);
  }
  if (one !== undefined && ['text', 'boolean', 'kind', 'symbol'].includes(reading.type)) {
    throw misfit(
      'something to count',
      'Choose the plural by a number such as `times`, or by seats or cells.',
    );
  }
  return { ...reading, ...(form && { form }), ...(one !== undefined && { plural: [one, many] }) };
}

/** Runs some reading, and notes what is wrong with it instead of stopping. */
function attempt<T>(slips: Slip[], read: () => T): T[] {
  try {
    return [read()];
  } catch (error) {
    if (!(error instanceof Slip)) throw error;
    slips.push(error);
    return [];
  }
}

export function wordingOf(setting: Setting, text: string, slips: Slip[]): Wording {
  return [...text.trimEnd().matchAll(PIECE)].flatMap(({ 0: piece, index }): Wording => {
    if (piece === '{{' || piece === '}}') return [piece[0]];
    if (!/^[{}]/.test(piece)) return [piece.replace(/\s+/g, ' ')];
    return attempt(slips, () => placeholderOf(setting, piece, index));
  });
}

function valuesOf({ descriptor }: Setting, { type, attribute }: Reading): readonly string[] {
  if (attribute) return [...new Set(Object.values(attribute).map(String))];
  if (type === 'boolean') return ['true', 'false'];
  if (type === 'zone') return descriptor.cards?.zones.map(({ name }) => name) ?? [];
  return type === 'number' || type === 'text' ? [] : descriptor.names[type];
}

function conditionOf(setting: Setting, text: string, at: number): Condition {
  const match = CONDITION.exec(text);
  if (!match) throw new Slip(badCondition(text), at, at + text.length);
  const reading = readingOf(setting, match[1], at);
  const written = match.at(2);
  if (written === undefined) return { ...reading, test: 'holds' };
  if (reading.type === 'number' && /^-?\d+$/.test(written)) {
    return { ...reading, test: 'is', value: Number(written) };
  }
  const known = valuesOf(setting, reading);
  if (known.includes(written)) {
    const { type } = reading;
    const value =
      type === 'seat' ? known.indexOf(written) : type === 'boolean' ? written === 'true' : written;
    return { ...reading, test: 'is', value };
  }
  if (written === 'hidden') return { ...reading, test: 'hidden' };
  if (written === 'none') return { ...reading, test: 'is', value: null };
  const problem =
    reading.type === 'number'
      ? wrongTypeInLine(written, 'a name', 'a number', 'Write a whole number, `hidden` or `none`.')
      : unknownInLine(written, `that ${quote(match[1])} can be`, [...known, 'hidden', 'none']);
  throw new Slip(problem, at + text.length - written.length, at + text.length);
}

/** The conditions are the words of a key after those that are skipped, which name its subject. */
export function conditionsOf(setting: Setting, key: string, slips: Slip[], skipped = 1): Condition[] {
  return [...key.matchAll(/\S+/g)]
    .slice(skipped)
    .flatMap(({ 0: word, index }) => attempt(slips, () => conditionOf(setting, word, index)));
}
