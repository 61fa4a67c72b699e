import type { FieldInfo } from '../blueprint.js';
import { InputError, quoted, RuleError } from '../errors.js';
import type { Machine } from '../position/machine.js';
import { readBoard, writeBoard } from './board-text.js';
import type { Model } from './model.js';
import {
  escapeName,
  misread,
  NONE,
  readMember,
  readVariable,
  writeValue,
  writeVariable,
} from './value-text.js';
import { variableNamed } from './variables.js';
import { choices } from './wording.js';

type LettersField = Extract<FieldInfo, { form: 'letters' }>;

interface Letter {
  readonly text: string;
  readonly seat: number;
  readonly id: number;
}

/** One of the fields that a position string lists in a fixed order. */
export function writeField(model: Model, p: Machine, field: FieldInfo): string {
  switch (field.form) {
    case 'board':
      return writeBoard(model, p);
    case 'turn': {
      const turn = p.s[model.slots.turn];
      const short = model.blueprint.notation.seats.at(turn - 1);
      return short ? escapeName(short) : writeValue(model, 'seat', turn);
    }
    case 'variable':
      return writeVariable(model, p, variableNamed(model, field.variable));
    case 'letters': {
      const held = lettersOf(model, p, field).filter(({ seat, id }) => {
        if (id - field.first >= (field.written ?? Infinity)) return false;
        p.refresh();
        return model.rules.hasLetter(p, seat, id);
      });
      return held.map(({ text }) => text).join('') || NONE;
    }
    case 'blank':
      return NONE;
  }
}

export function readField(model: Model, p: Machine, field: FieldInfo, text: string): void {
  switch (field.form) {
    case 'board':
      return readBoard(model, p, text);
    case 'turn':
      return p.write(model.slots.turn, readMember(model, p, 'seat', text, field.name));
    case 'variable':
      return readVariable(model, p, variableNamed(model, field.variable), text);
    case 'letters':
      return readLetters(model, p, field, text);
    case 'blank':
      // Other programs write move counters even for games that have no use for them.
      if (text === NONE || /^\d+$/.test(text)) return;
      throw new InputError(
        `The position gives ${quoted(text)} for ${field.name}, but this game has no rule for that field. Write "-".`,
      );
  }
}

function lettersOf(model: Model, p: Machine, { letters, first }: LettersField): Letter[] {
  return [1, 2].slice(0, model.seatCount(p)).flatMap((seat) =>
    letters.map((letter, i) => ({
      text: seat === 1 ? letter.toUpperCase() : letter.toLowerCase(),
      seat,
      id: first + i,
    })),
  );
}

function readLetters(model: Model, p: Machine, field: LettersField, text: string): void {
  const letters = lettersOf(model, p, field);
  for (const character of text === NONE ? '' : text) {
    const letter =
      letters.find((candidate) => candidate.text === character) ??
      misread(field.name, text, `"-" or made of ${choices(letters.map((candidate) => candidate.text))}`);
    try {
      p.refresh();
      model.rules.setLetter(p, letter.seat, letter.id);
    } catch (error) {
      if (!(error instanceof RuleError)) throw error;
      const problem = `The position does not allow the letter ${letter.text} in ${field.name}.`;
      throw new InputError(`${problem} Leave it out, or set out the pieces that it needs.`, { cause: error });
    }
  }
}
