import { InputError, quoted } from '../errors.js';
import type { MutablePosition } from '../position/mutable-position.js';
import type { Model } from '../api/model.js';
import type { Spelling } from '../api/parts.js';
import { readPiece, spellings, writePiece } from './piece-text.js';
import { NONE } from './value-text.js';
import { clearVacantFields, fieldDefault, variableNamed } from '../state/variables.js';
import { piecesUnder, setPiecesUnder, topPiece, type StoredPiece } from '../state/pieces.js';

/** The rows that have a cell, with 0 for each hole. */
function rowsOf(model: Model): (readonly number[])[] {
  return model.descriptor.notation.rows.filter((row) => row.some((cell) => cell !== 0));
}

function withoutHoles(row: readonly number[]): number[] {
  return row.filter((cell) => cell !== 0);
}

interface Mark {
  readonly sign: string;
  /** Its field's place in a `StoredPiece`. */
  readonly place: number;
  readonly value: number;
  readonly counts?: true;
}

/** The signs that may follow a piece. */
function marksOf(model: Model): Mark[] {
  const { marks = [] } = model.descriptor.notation;
  return marks.map(({ field, ...mark }) => ({
    ...mark,
    place: 1 + model.fields.indexOf(variableNamed(model, field)),
  }));
}

export function writeBoard(model: Model, p: MutablePosition): string {
  const marks = marksOf(model);
  const known = spellings(model, p);
  const before = (rest: string, piece: StoredPiece): string => {
    const signs = marks.map(({ sign, place, counts }) =>
      sign.repeat(counts ? piece[place] : Number(piece[place] !== 0)),
    );
    return writePiece(model, known, piece[0], signs.join('') + rest);
  };
  const writeRow = (cells: readonly number[]): string => {
    // From the right, since what follows a symbol decides whether it would be read back as itself.
    let text = '';
    let run = 0;
    for (const cell of cells.toReversed()) {
      if (p.s[cell] === 0) run++;
      else {
        const stack = [...piecesUnder(model, p, cell), topPiece(model, p, cell)];
        const rest = (run || '') + text;
        text = stack.length > 1 ? `{${stack.reduceRight(before, `}${rest}`)}` : before(rest, stack[0]);
        run = 0;
      }
    }
    return (run || '') + text;
  };
  const rows =
    model.parts.growth?.writeRuns(model, p, writeRow) ??
    rowsOf(model).map(withoutHoles).map(writeRow).join('/');
  return (rows || NONE) + (model.parts.reserve?.write(model, p, known) ?? '');
}

/** Sets out a board field or a picture on an empty board. With no text, the board stays empty. */
export function readBoard(model: Model, p: MutablePosition, field: string | undefined): void {
  const rows = rowsOf(model);
  const known = spellings(model, p);
  const { reserve, growth } = model.parts;
  const text =
    reserve && field !== undefined
      ? reserve.read(model, p, known, field, growth ? Infinity : rows.length)
      : field;
  if (growth) {
    const scan = (line: string): Row => scanRow(model, p, known, line, Infinity);
    for (const run of growth.readRuns(model, text ?? NONE, (line) => scan(line).count))
      for (const { index, stack } of scan(run.line).placements) setOut(model, p, run.cellAt(index), stack);
  } else if (text !== undefined && (rows.length > 0 || text !== NONE)) {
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
  /** From the bottom. */
  readonly stack: readonly StoredPiece[];
}

interface Row {
  readonly placements: Placement[];
  /** How many cells it has. */
  readonly count: number;
}

function setOut(model: Model, p: MutablePosition, cell: number, stack: readonly StoredPiece[]): void {
  const [piece, ...fields] = stack[stack.length - 1];
  p.place(cell, piece);
  model.fields.forEach(({ slot }, i) => p.write(slot + cell, fields[i]));
  setPiecesUnder(model, p, cell, stack.slice(0, -1));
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
  for (const { index, stack } of placements) {
    const cell = cells[index];
    if (cell === 0)
      throw new InputError(
        `${row} has a hole at place ${index + 1}, where ${quoted(line.trim())} has a piece.`,
        'bad-position',
      );
    setOut(model, p, cell, stack);
  }
}

/** The pieces of a line and its width. It stops once the line is wider than `most`. */
function scanRow(
  model: Model,
  p: MutablePosition,
  known: readonly Spelling[],
  line: string,
  most: number,
): Row {
  const placements: Placement[] = [];
  let count = 0;
  let rest = line.trim();
  while (rest !== '' && count <= most) {
    const gap = /^(?:\d+|\.)/.exec(rest)?.[0];
    if (gap === undefined) {
      const stack: StoredPiece[] = [];
      rest = scanStack(model, p, known, rest, stack);
      placements.push({ index: count++, stack });
    } else {
      count += gap === '.' ? 1 : Number(gap);
      rest = rest.slice(gap.length).trimStart();
    }
  }
  return { placements, count };
}

/** Adds the piece that starts the text to `stack`, or all those between its braces. Gives the rest of the text. */
function scanStack(
  model: Model,
  p: MutablePosition,
  known: readonly Spelling[],
  text: string,
  stack: StoredPiece[],
): string {
  const { stacks } = model.descriptor;
  if (!stacks || !text.startsWith('{')) return scanPiece(model, p, known, text, stack);
  let rest = text.slice(1).trimStart();
  while (rest !== '' && !rest.startsWith('}') && stack.length < stacks.most)
    rest = scanPiece(model, p, known, rest, stack);
  if (rest.startsWith('}') && stack.length > 0) return rest.slice(1).trimStart();
  throw new InputError(
    `The board has no whole stack at ${quoted(text)}. Write from 1 to ${stacks.most} pieces between "{" and "}".`,
    'bad-position',
  );
}

function scanPiece(
  model: Model,
  p: MutablePosition,
  known: readonly Spelling[],
  text: string,
  stack: StoredPiece[],
): string {
  const { symbol, piece: code } = readPiece(model, p, known, text);
  const piece = [code, ...model.fields.map(fieldDefault)];
  const marks = marksOf(model);
  for (let at = symbol.length; ; at++) {
    const mark = marks.find(({ sign }) => sign === text[at]);
    if (!mark) {
      stack.push(piece);
      return text.slice(at).trimStart();
    }
    const { place, value, counts } = mark;
    piece[place] = counts ? (piece[place] + 1) % (model.fields[place - 1].range![1] + 1) : value;
  }
}
