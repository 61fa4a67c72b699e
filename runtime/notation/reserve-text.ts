/** The pieces in hand, which follow the board in square brackets. */
import type { VariableInfo } from '../descriptor/index.js';
import { InputError, quoted } from '../errors.js';
import type { MutablePosition } from '../position/mutable-position.js';
import type { Model } from '../api/model.js';
import type { Spelling } from '../api/parts.js';
import { readPiece, writePiece } from './piece-text.js';
import { misread, NONE } from './value-text.js';
import { admits, entryAt, expectation, idsOf, variableNamed } from '../state/variables.js';

/** Any more of one piece are left to an extra. */
const LONGEST_RUN = 99;

/** By piece, seat 0's first: the slot that counts it. */
function slotsOf(model: Model, p: MutablePosition, reserve: VariableInfo): Map<number, number> {
  return new Map(
    idsOf(model, p, 'seat').flatMap((seat) =>
      idsOf(model, p, 'kind').map((kind): [number, number] => [
        model.pieceCode(kind, seat),
        entryAt(model, reserve, [seat, kind]).slot,
      ]),
    ),
  );
}

export function writeReserve(model: Model, p: MutablePosition, known: readonly Spelling[]): string {
  const { reserve } = model.descriptor.notation;
  if (reserve === undefined) return '';
  let text = '';
  for (const [piece, slot] of [...slotsOf(model, p, variableNamed(model, reserve))].reverse()) {
    for (let i = 0; i < Math.min(p.s[slot], LONGEST_RUN); i++) text = writePiece(model, known, piece, text);
  }
  return `[${text}]`;
}

/** Some programs write the pieces in hand as one more row. */
function withBrackets(field: string, rows: number): string {
  const lines = field.split('/');
  return lines.length === rows + 1 && lines[rows].trim() !== '' && !/\[|\d$/.test(field.trimEnd())
    ? `${lines.slice(0, rows).join('/')}[${lines[rows].trim()}]`
    : field;
}

/** Reads the brackets at the end of a board field, if it has any, and gives what comes before them. */
export function readReserve(
  model: Model,
  p: MutablePosition,
  known: readonly Spelling[],
  text: string,
  rows: number,
): string {
  const name = model.descriptor.notation.reserve;
  const field = name === undefined ? text : withBrackets(text, rows);
  const start = field.indexOf('[');
  if (name === undefined || start < 0) return field;
  const brackets = field.slice(start).trimEnd();
  if (!brackets.endsWith(']')) {
    throw new InputError(
      `The pieces in hand at ${quoted(brackets)} have no end. Close them with "]".`,
      'bad-position',
    );
  }
  const reserve = variableNamed(model, name);
  const slots = slotsOf(model, p, reserve);
  const counts = new Map<number, number>();
  for (let rest = brackets === `[${NONE}]` ? '' : brackets.slice(1, -1); rest !== '';) {
    const times = /^\d*/.exec(rest)![0];
    const { symbol, piece } = readPiece(model, p, known, rest.slice(times.length));
    if (!slots.has(piece)) misread(name, symbol, "a seat's piece");
    counts.set(piece, (counts.get(piece) ?? 0) + Number(times || 1));
    rest = rest.slice(times.length + symbol.length);
  }
  for (const [piece, slot] of slots) {
    const count = counts.get(piece) ?? 0;
    if (count !== p.s[slot] && !admits(model, reserve, count))
      misread(name, String(count), expectation(reserve));
    p.write(slot, count);
  }
  return field.slice(0, start);
}
