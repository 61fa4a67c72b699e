/** Turns a sheet's rows into the parts of a deck, as if each had been written in the spec. */
import * as problems from '../../diagnostics/catalogue/sheets.js';
import type { Reporter } from '../../diagnostics/reporter.js';
import { LIMITS } from '../../limits.js';
import { entriesOf, get, mapOf, textNode, textOf } from '../read/nodes.js';
import type { Entry, MapNode, Node } from '../read/tree.js';
import { effectsIn } from './effects.js';
import { nameOf, roleOf } from './headers.js';
import { columnLetter, type Cell } from './table.js';
import { isBlank, isSentence, isSheetError, numberIn, numberNode, readerOf } from './values.js';

type Row = readonly Cell[];

interface Column {
  readonly index: number;
  readonly header: Cell;
  readonly role: string;
}

export interface SheetCard {
  readonly part: MapNode;
  readonly name?: Cell;
  readonly effects?: Node;
}

/** Columns whose cells are kept as they are typed. */
const VERBATIM = ['name', 'id', 'title', 'text', 'flavour', 'art', 'effect'];
/** A part reads these keys itself, so they cannot be attributes. */
const RESERVED = ['about', 'where', 'derive', 'file'];
const TOTAL = /^(grand |sub)?(totals?|sum|summe|gesamt)( cards)?:?$/i;

const filled = (row: Row, { index }: Column): Cell | undefined =>
  index < row.length && !isBlank(row[index]) ? row[index] : undefined;

/** A column headed `#` is the rows' numbers if it counts up, and otherwise the copies. */
function roleOfHash(body: readonly Row[], index: number): string {
  const numbers = body
    .map((row) => numberIn(row.at(index)?.text ?? ''))
    .filter((it) => typeof it === 'number');
  return numbers.length > 1 && numbers.every((number, i) => number === numbers[0] + i) ? 'none' : 'copies';
}

function columnsOf(header: Row, body: readonly Row[], given: Node | undefined, reporter: Reporter): Column[] {
  const headers = header.map(({ text }) => text).filter(Boolean);
  const keyOf = (text: string): string => nameOf(text) || text;
  const renamed = new Map(
    entriesOf(given).map(({ key, value }) => [keyOf(key.text), textOf(value) ?? 'none']),
  );
  for (const { key } of entriesOf(given))
    if (!headers.some((text) => keyOf(text) === keyOf(key.text)))
      reporter.report(problems.unknownColumn(key.text, headers), key.span);

  const columns = new Map<string, Column>();
  for (const [index, cell] of header.entries()) {
    const { text } = cell;
    const written = renamed.get(keyOf(text));
    const role = written === undefined && text === '#' ? roleOfHash(body, index) : roleOf(written ?? text);
    if (
      text === '' ||
      role === 'none' ||
      (role === 'copies' && text === '#' && headers.map(roleOf).includes(role))
    )
      continue;
    const earlier = columns.get(role);
    if (earlier) reporter.report(problems.repeatedColumn(text, earlier.header.text, role), cell.span);
    else if (!/^\p{L}/u.test(role) || RESERVED.includes(role))
      reporter.report(problems.badHeader(text), cell.span);
    else columns.set(role, { index, header: cell, role });
  }
  return [...columns.values()];
}

/** Leaves out a repeated header, totals, and headings or notes that stand alone in a row. */
function cardRows(header: Row, body: readonly Row[], columns: readonly Column[], reporter: Reporter): Row[] {
  const copies = columns.find(({ role }) => role === 'copies');
  return body.filter((row) => {
    const used = columns.filter((column) => filled(row, column));
    if (used.length === 0 || columns.every(({ index }) => row.at(index)?.text === header[index].text))
      return false;
    const [first, ...others] = used.map(({ index }) => row[index]);
    if (TOTAL.test(first.text) && others.every(({ text }) => numberIn(text) !== undefined)) return false;
    if (others.length === 0 && /^(#|\/\/)/.test(first.text)) return false;
    const isAlone =
      others.length === 0 && (copies !== undefined || (columns.length > 1 && isSentence(first.text)));
    if (isAlone) reporter.warn(problems.rowLeftOut(first.text), first.span);
    return !isAlone;
  });
}

function checkCells(header: Row, rows: readonly Row[], columns: readonly Column[], reporter: Reporter): void {
  const unheaded = new Map<number, Cell>();
  for (const row of rows) {
    for (const [index, cell] of row.entries())
      if (cell.text !== '' && !header.at(index)?.text && !unheaded.has(index)) unheaded.set(index, cell);
    for (const cell of columns.flatMap((column) => filled(row, column) ?? []))
      if (isSheetError(cell)) reporter.report(problems.formulaError(cell.text), cell.span);
  }
  for (const [index, { text, span }] of unheaded) {
    const problem = problems.noHeader(text, columnLetter(index));
    // Just past the last header, it is most likely the end of a row that a stray comma has shifted.
    if (index === header.length) reporter.report(problem, span);
    else reporter.warn(problem, span);
  }
}

function copiesIn(cell: Cell, header: string, reporter: Reporter): Node | undefined {
  return numberNode(
    { ...cell, text: cell.text.replace(/^[x×] *(?=\d)|(?<=\d) *[x×]$/i, '') },
    header,
    reporter,
  );
}

/** `rows` start with the header. `members` are those of the spec's named sets. */
export function cardsIn(
  rows: readonly Row[],
  part: Node,
  members: readonly string[],
  reporter: Reporter,
): SheetCard[] {
  const [header, ...body] = rows;
  const isNamed = get(part, 'named') !== undefined;
  const columns = columnsOf(header, body, get(part, 'columns'), reporter);
  const cards = cardRows(header, body, columns, reporter);
  if (cards.length === 0) reporter.report(problems.noCards(), header[0].span);
  if (cards.length > LIMITS.cards) {
    reporter.report(problems.tooManyRows(), cards[LIMITS.cards][0].span);
    return [];
  }
  checkCells(header, cards, columns, reporter);
  const column = (role: string): Column | undefined => columns.find((one) => one.role === role);
  const cellsIn = (one: Column): Cell[] => cards.flatMap((row) => filled(row, one) ?? []);
  const [id, copies] = [column('id'), column('copies')];
  // An id such as 17 or B-042 is a catalogue number, and rules are better written with the name.
  const names = [column('name') ?? column('title') ?? []]
    .flat()
    .flatMap(cellsIn)
    .map(({ text }) => nameOf(text));
  const isIdAName =
    id && (new Set(names).size < names.length || !cellsIn(id).every(({ text }) => /\d$/.test(text)));
  const naming = (isIdAName ? id : undefined) ?? column('name') ?? column('title') ?? id;
  const titling = column('title') ?? column('name');
  const readers = columns
    .filter(({ role }) => !VERBATIM.includes(role) && role !== 'copies')
    .map((one) => ({ one, read: readerOf(cellsIn(one), one.header.text, members, reporter) }));

  return cards.map((row): SheetCard => {
    const entries: Entry[] = [];
    const add = (key: string, from: Column | undefined, read: (cell: Cell) => Node | undefined): void => {
      const cell = from && filled(row, from);
      const value = cell && read(cell);
      if (value) entries.push({ key: textNode(key, from.header.span), value });
    };
    const asTyped = ({ text, span }: Cell): Node => textNode(text, span);
    const span = { ...row[0].span, end: row[row.length - 1].span.end };
    const written = naming && row.at(naming.index);
    const name = written && !isNamed ? { ...written, text: nameOf(written.text) } : undefined;
    if (naming && !isNamed && !name?.text)
      reporter.report(problems.namelessCard(naming.header.text), written?.span ?? span);
    if (name?.text) entries.push({ key: textNode('named', name.span), value: asTyped(name) });
    add('title', titling && filled(row, titling) ? titling : column('name'), asTyped);
    // A dash might mean none or one, so only an empty cell has a default.
    const count = copies && row.at(copies.index);
    const counted = count?.text ? copiesIn(count, copies?.header.text ?? '', reporter) : undefined;
    if (copies && counted) entries.push({ key: textNode('copies', copies.header.span), value: counted });
    for (const { one, read } of readers) add(one.role, one, read);
    for (const key of ['text', 'flavour', 'art']) add(key, column(key), asTyped);
    const effect = column('effect');
    const effects = effect && filled(row, effect);
    if (effects && !naming) reporter.report(problems.effectNeedsName(), effect.header.span);
    if (effects && isNamed) reporter.report(problems.effectNeedsName(), effect.header.span);
    const isProse = effects && !/[(=:]/.test(effects.text) && / /.test(effects.text);
    if (isProse) reporter.report(problems.proseAsEffect(effect.header.text), effects.span);
    return {
      part: mapOf(span, entries),
      name,
      effects: effects && !isProse ? effectsIn(effects, reporter) : undefined,
    };
  });
}
