import { InputError, quoted } from '../errors.js';
import type { MutablePosition } from '../position/mutable-position.js';
import type { Model } from '../api/model.js';
import type { Spelling } from '../api/parts.js';
import { readPiece, spellings, writePiece } from './piece-text.js';
import { NONE } from './value-text.js';
import { clearVacantFields, fieldDefault, variableNamed } from '../state/variables.js';

/** The rows that have a cell, with 0 for each hole. */
function rowsOf(model: Model): (readonly number[])[] {
  return model.descriptor.notation.rows.filter((row) => row.some((cell) => cell !== 0));
}

function withoutHoles(row: readonly number[]): number[] {
  return row.filter((cell) => cell !== 0);
}

interface Mark {
  readonly sign: string;
  readonly slot: number;
  readonly value: number;
}

/** The signs that may follow a piece, each with the slot from which its field lies. */
function marksOf(model: Model): Mark[] {
  const { marks = [] } = model.descriptor.notation;
  return marks.map(({ sign, field, value }) => ({ sign, value, slot: variableNamed(model, field).slot }));
}

export function writeBoard(model: Model, p: MutablePosition): string {
  const marks = marksOf(model);
  const known = spellings(model, p);
  const rows = rowsOf(model).map((row) => {
    // From the right, since what follows a symbol decides whether it would be read back as itself.
    let text = '';
    let run = 0;
    for (const cell of withoutHoles(row).reverse()) {
      if (p.s[cell] === 0) run++;
      else {
        const signs = marks.map(({ sign, slot }) => (p.s[slot + cell] === 0 ? '' : sign)).join('');
        text = writePiece(model, known, p.s[cell], signs + (run || '') + text);
        run = 0;
      }
    }
    return (run || '') + text;
  });
  return (rows.join('/') || NONE) + (model.parts.reserve?.write(model, p, known) ?? '');
}

/** Sets out a board field or a picture on an empty board. With no text, the board stays empty. */
export function readBoard(model: Model, p: MutablePosition, field: string | undefined): void {
  const rows = rowsOf(model);
  const known = spellings(model, p);
  const { reserve } = model.parts;
  const text = reserve && field !== undefined ? reserve.read(model, p, known, field, rows.length) : field;
  if (text !== undefined && (rows.length > 0 || text !== NONE)) {
    const lines = text.split(/[/\n]/).filter((line) => line.trim() !== '');
    if (lines.length !== rows.length) {
      throw new InputError(
        `The board needs ${rows.length} rows, joined by "/", and ${quoted(text)} has ${lines.length}.`,
        'bad-position',
      );
    }
    rows.forEach((cells, i) => readRow(model, p, known, cells, lines[i], `Row ${i + 1} from the top`));
  }
  clearVacantFields(model, p);
}

interface Placement {
  /** How many cells come before it in its line. */
  readonly index: number;
  readonly piece: number;
  readonly marks: readonly Mark[];
}

/** A line may leave out the holes of its row, or draw all of them as empty cells. */
function readRow(
  model: Model,
  p: MutablePosition,
  known: readonly Spelling[],
  places: readonly number[],
  line: string,
  row: string,
): void {
  const { placements, count } = scanRow(model, p, known, line, places.length);
  const cells = count === places.length ? places : withoutHoles(places);
  if (count !== cells.length) {
    const withHoles = cells.length < places.length ? `, or ${places.length} with its holes` : '';
    const found = count > places.length ? 'more' : count;
    throw new InputError(
      `${row} needs ${cells.length} cells${withHoles}, and ${quoted(line.trim())} has ${found}.`,
      'bad-position',
    );
  }
  for (const { index, piece, marks } of placements) {
    const cell = cells[index];
    if (cell === 0)
      throw new InputError(
        `${row} has a hole at place ${index + 1}, where ${quoted(line.trim())} has a piece.`,
        'bad-position',
      );
    p.place(cell, piece);
    for (const field of model.fields) p.write(field.slot + cell, fieldDefault(field));
    for (const { slot, value } of marks) p.write(slot + cell, value);
  }
}

/** The pieces of a line and its width. It stops once the line is wider than `most`. */
function scanRow(
  model: Model,
  p: MutablePosition,
  known: readonly Spelling[],
  line: string,
  most: number,
): { placements: Placement[]; count: number } {
  const placements: Placement[] = [];
  let count = 0;
  let rest = line.trim();
  while (rest !== '' && count <= most) {
    const gap = /^(?:\d+|\.)/.exec(rest)?.[0];
    if (gap === undefined) {
      const { symbol, piece } = readPiece(model, p, known, rest);
      const marks = leadingMarks(model, rest.slice(symbol.length));
      placements.push({ index: count++, piece, marks });
      rest = rest.slice(symbol.length + marks.length).trimStart();
    } else {
      count += gap === '.' ? 1 : Number(gap);
      rest = rest.slice(gap.length).trimStart();
    }
  }
  return { placements, count };
}

/** The marks whose signs start the text. */
function leadingMarks(model: Model, text: string): Mark[] {
  const marks = marksOf(model);
  const found: Mark[] = [];
  for (;;) {
    const mark = marks.find(({ sign }) => sign === text[found.length]);
    if (!mark) return found;
    found.push(mark);
  }
}
