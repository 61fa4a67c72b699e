import type { EntryInfo, FieldInfo } from '../descriptor/index.js';
import { InputError, quoted, RuleError } from '../errors.js';
import type { MutablePosition } from '../position/mutable-position.js';
import { readBoard, writeBoard } from './board-text.js';
import type { Model } from '../api/model.js';
import {
  escapeName,
  misread,
  NONE,
  readEntry,
  readMember,
  readVariable,
  writeValue,
  writeVariable,
} from './value-text.js';
import { entryAt, variableNamed } from '../state/variables.js';
import { choices } from '../api/wording.js';

type LettersField = Extract<FieldInfo, { form: 'letters' }>;
type CountField = Extract<FieldInfo, { form: 'count' }>;

interface Letter {
  readonly text: string;
  readonly seat: number;
  readonly id: number;
}

/** One of the fields that a position string lists in a fixed order. */
export function writeField(model: Model, p: MutablePosition, field: FieldInfo): string {
  switch (field.form) {
    case 'board':
      return writeBoard(model, p);
    case 'turn': {
      const turn = p.s[model.slots.turn];
      const short = model.descriptor.notation.seats.at(turn - 1);
      return short ? escapeName(short) : writeValue(model, 'seat', turn);
    }
    case 'variable':
      return writeVariable(model, p, variableNamed(model, field.variable));
    case 'letters': {
      const held = lettersOf(model, p, field).filter(({ seat, id }) => {
        if (id - field.first >= (field.written ?? Infinity)) return false;
        p.refresh();
        return model.rules.hasLetter(seat, id);
      });
      return held.map(({ text }) => text).join('') || NONE;
    }
    case 'count': {
      const [plus, minus] = [field.plus, field.minus].map((entry) => (entry ? p.s[slotOf(model, entry)] : 0));
      return String(plus > 0 ? plus : 0 - minus);
    }
    case 'sign':
      return field.text;
    case 'blank':
      return NONE;
  }
}

export function readField(model: Model, p: MutablePosition, field: FieldInfo, text: string): void {
  switch (field.form) {
    case 'board':
      return readBoard(model, p, text);
    case 'turn':
      return p.write(model.slots.turn, readMember(model, p, 'seat', text, field.name));
    case 'variable':
      return readVariable(model, p, variableNamed(model, field.variable), text);
    case 'letters':
      return readLetters(model, p, field, text);
    case 'count':
      return readCount(model, p, field, text);
    case 'sign':
      if (text !== field.text) misread(`the sign before ${field.name}`, text, quoted(field.text));
      return;
    case 'blank':
      // Other programs write move counters even for games that have no use for them.
      if (text === NONE || /^\d+$/.test(text)) return;
      throw new InputError(
        `The position gives ${quoted(text)} for ${field.name}, but this game has no rule for that field. Write "-".`,
        'bad-position',
      );
  }
}

function slotOf(model: Model, { variable, keys }: EntryInfo): number {
  return entryAt(model, variableNamed(model, variable), keys).slot;
}

function readCount(model: Model, p: MutablePosition, { name, plus, minus }: CountField, text: string): void {
  if (!/^-?\d+$/.test(text)) misread(name, text, 'a whole number');
  const isMinus = minus !== undefined && text.startsWith('-');
  const read = (entry: EntryInfo, count: string): void =>
    readEntry(model, p, variableNamed(model, entry.variable), slotOf(model, entry), count);
  read(plus, isMinus ? '0' : text);
  if (minus) read(minus, isMinus ? text.slice(1) : '0');
}

function lettersOf(model: Model, p: MutablePosition, { letters, first }: LettersField): Letter[] {
  return [1, 2].slice(0, model.seatCount(p)).flatMap((seat) =>
    letters.map((letter, i) => ({
      text: seat === 1 ? letter.toUpperCase() : letter.toLowerCase(),
      seat,
      id: first + i,
    })),
  );
}

function readLetters(model: Model, p: MutablePosition, field: LettersField, text: string): void {
  const letters = lettersOf(model, p, field);
  for (const character of text === NONE ? '' : text) {
    const letter =
      letters.find((candidate) => candidate.text === character) ??
      misread(field.name, text, `"-" or made of ${choices(letters.map((candidate) => candidate.text))}`);
    try {
      p.refresh();
      model.rules.setLetter(letter.seat, letter.id);
    } catch (error) {
      if (!(error instanceof RuleError)) throw error;
      const problem = `The position does not allow the letter ${letter.text} in ${field.name}.`;
      throw new InputError(`${problem} Leave it out, or set out the pieces that it needs.`, 'bad-position');
    }
  }
}
