import { InputError, quoted } from '../errors.js';
import type { Machine } from '../position/machine.js';
import type { Model } from './model.js';
import { NONE, readMember, writeValue } from './value-text.js';
import { clearVacantFields, fieldDefault } from './variables.js';
import { choices } from './wording.js';

interface Spelling {
  readonly symbol: string;
  readonly piece: number;
}

/** The symbols that cannot be taken for anything else, longest first. */
function spellings(model: Model, p: Machine): Spelling[] {
  return model.blueprint.notation.symbols
    .flatMap((byOwner, kind) =>
      byOwner
        .slice(0, model.seatCount(p) + 1)
        .map((symbol, owner) => ({ symbol, piece: model.pieceCode(kind + 1, owner) })),
    )
    .filter(({ symbol }) => /^[^\d.(\s/=][^\s/=]*$/.test(symbol))
    .sort((a, b) => b.symbol.length - a.symbol.length);
}

function rowsOf(model: Model): number[][] {
  return model.blueprint.notation.rows
    .map((row) => row.filter((cell) => cell !== 0))
    .filter((row) => row.length > 0);
}

export function writeBoard(model: Model, p: Machine): string {
  const known = spellings(model, p);
  const rows = rowsOf(model).map((row) => {
    // From the right, since what follows a symbol decides whether it would be read back as itself.
    let text = '';
    let run = 0;
    for (const cell of row.reverse()) {
      if (p.s[cell] === 0) run++;
      else {
        text = writePiece(model, known, p.s[cell], (run || '') + text);
        run = 0;
      }
    }
    return (run || '') + text;
  });
  return rows.join('/') || NONE;
}

function writePiece(model: Model, known: readonly Spelling[], piece: number, rest: string): string {
  const short = (known.find((spelling) => spelling.piece === piece)?.symbol ?? '') + rest;
  const readBack = known.find(({ symbol }) => short.startsWith(symbol));
  if (readBack?.piece === piece) return short;
  const owner = model.ownerOf(piece);
  const seat = owner === 0 ? '' : `:${writeValue(model, 'seat', owner)}`;
  return `(${writeValue(model, 'kind', model.kindOf(piece))}${seat})${rest}`;
}

/** Sets out a board field or a picture on an empty board. With no text, the board stays empty. */
export function readBoard(model: Model, p: Machine, text: string | undefined): void {
  const rows = rowsOf(model);
  if (text !== undefined && (rows.length > 0 || text !== NONE)) {
    const lines = text.split(/[/\n]/).filter((line) => line.trim() !== '');
    if (lines.length !== rows.length) {
      throw new InputError(
        `The board needs ${rows.length} rows, joined by "/", and ${quoted(text)} has ${lines.length}.`,
      );
    }
    const known = spellings(model, p);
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
    rest = rest.slice(symbol.length).trimStart();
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

function readPiece(model: Model, p: Machine, known: readonly Spelling[], text: string): Spelling {
  const long = /^\(([^():]+)(?::([^():]+))?\)/.exec(text);
  if (long) {
    const kind = readMember(model, p, 'kind', long[1], 'a piece');
    const owner = long[2] === undefined ? 0 : readMember(model, p, 'seat', long[2], "a piece's owner");
    return { symbol: long[0], piece: model.pieceCode(kind, owner) };
  }
  const spelling = known.find(({ symbol }) => text.startsWith(symbol));
  if (spelling) return spelling;
  const forms = choices([...new Set(known.map(({ symbol }) => symbol)), '(kind:seat)']);
  throw new InputError(`The board has no known piece at ${quoted(text)}. Write ${forms}.`);
}
