import { InputError, quoted } from '../errors.js';
import type { Machine } from '../position/machine.js';
import type { Model } from './model.js';
import { readPiece, spellings, writePiece, type Spelling } from './piece-text.js';
import { readReserve, writeReserve } from './reserve-text.js';
import { NONE } from './value-text.js';
import { clearVacantFields, fieldDefault, variableNamed } from './variables.js';

function rowsOf(model: Model): number[][] {
  return model.blueprint.notation.rows
    .map((row) => row.filter((cell) => cell !== 0))
    .filter((row) => row.length > 0);
}

/** The signs that may follow a piece, each with the slot from which its field lies. */
function marksOf(model: Model): { sign: string; slot: number; value: number }[] {
  const { marks = [] } = model.blueprint.notation;
  return marks.map(({ sign, field, value }) => ({ sign, value, slot: variableNamed(model, field).slot }));
}

export function writeBoard(model: Model, p: Machine): string {
  const marks = marksOf(model);
  const known = spellings(model, p);
  const rows = rowsOf(model).map((row) => {
    // From the right, since what follows a symbol decides whether it would be read back as itself.
    let text = '';
    let run = 0;
    for (const cell of row.reverse()) {
      if (p.s[cell] === 0) run++;
      else {
        const signs = marks.map(({ sign, slot }) => (p.s[slot + cell] === 0 ? '' : sign)).join('');
        text = writePiece(model, known, p.s[cell], signs + (run || '') + text);
        run = 0;
      }
    }
    return (run || '') + text;
  });
  return (rows.join('/') || NONE) + writeReserve(model, p, known);
}

/** Sets out a board field or a picture on an empty board. With no text, the board stays empty. */
export function readBoard(model: Model, p: Machine, field: string | undefined): void {
  const rows = rowsOf(model);
  const known = spellings(model, p);
  const text = field === undefined ? field : readReserve(model, p, known, field);
  if (text !== undefined && (rows.length > 0 || text !== NONE)) {
    const lines = text.split(/[/\n]/).filter((line) => line.trim() !== '');
    if (lines.length !== rows.length) {
      throw new InputError(
        `The board needs ${rows.length} rows, joined by "/", and ${quoted(text)} has ${lines.length}.`,
      );
    }
    rows.forEach((cells, i) => readRow(model, p, known, cells, lines[i], `Row ${i + 1} from the top`));
  }
  clearVacantFields(model, p);
}

function readRow(
  model: Model,
  p: Machine,
  known: readonly Spelling[],
  cells: readonly number[],
  line: string,
  row: string,
): void {
  let count = 0;
  let rest = line.trim();
  while (rest !== '' && count <= cells.length) {
    const gap = /^(?:\d+|\.)/.exec(rest)?.[0];
    if (gap !== undefined) count += gap === '.' ? 1 : Number(gap);
    const { symbol, piece } =
      gap !== undefined ? { symbol: gap, piece: 0 } : readPiece(model, p, known, rest);
    if (piece !== 0 && count++ < cells.length) put(model, p, cells[count - 1], piece);
    rest = rest.slice(symbol.length);
    if (piece !== 0 && count <= cells.length) rest = readMarks(model, p, cells[count - 1], rest);
    rest = rest.trimStart();
  }
  if (count !== cells.length) {
    const found = count > cells.length ? 'more' : count;
    throw new InputError(`${row} needs ${cells.length} cells, and ${quoted(line.trim())} has ${found}.`);
  }
}

function put(model: Model, p: Machine, cell: number, piece: number): void {
  p.place(cell, piece);
  for (const field of model.fields) p.write(field.slot + cell, fieldDefault(field));
}

/** Sets the fields whose signs start the text, and gives what follows them. */
function readMarks(model: Model, p: Machine, cell: number, text: string): string {
  const marks = marksOf(model);
  for (let at = 0; ; at++) {
    const mark = marks.find(({ sign }) => sign === text[at]);
    if (!mark) return text.slice(at);
    p.write(mark.slot + cell, mark.value);
  }
}
