/** Decks from spreadsheets. A part with a `file` becomes a part for each row, and its effects become `cards`. */
import * as problems from '../../diagnostics/catalogue/sheets.js';
import type { Reporter } from '../../diagnostics/reporter.js';
import type { Loader } from '../../host/loader.js';
import { entriesOf, get, itemsOf, keysOf, mapOf, scalarsOf, textNode, without } from '../read/nodes.js';
import type { Entry, MapNode, Node, ScalarNode, Span } from '../read/tree.js';
import { readDelimited, readWorkbook, type Tab } from './formats.js';
import { findHeader, nameOf } from './headers.js';
import { splitPairs } from './pairs.js';
import { cardsIn, type SheetCard } from './rows.js';
import { cellsOf } from './table.js';

const SHEET_FILE = /\.(csv|tsv|xlsx)$/i;
/** Any other `file`, such as a board's, is an attribute. */
const ANY_SHEET = /\.(csv|tsv|xls[xmb]?|ods|numbers|txt)$|^https?:/i;
const SHEET_KEYS = ['file', 'sheet', 'columns'];

export interface Sheets {
  /** The decks, with rows in place of files. It is missing if any sheet has an error. */
  readonly decks?: Node;
  /** By card, `{ do }`. */
  readonly cards: readonly Entry[];
}

function fileOf(part: Node): ScalarNode | undefined {
  const file = get(part, 'file');
  return file?.kind === 'scalar' && ANY_SHEET.test(file.text) ? file : undefined;
}

export function hasSheets(decks: Node | undefined): boolean {
  return entriesOf(decks).some(({ value }) => itemsOf(value).some(fileOf));
}

/** The sheet that the part names, or else the one named after the deck, or else the only one with cards. */
function chooseTab(
  tabs: readonly Tab[],
  deck: string,
  part: Node,
  at: Span,
  reporter: Reporter,
): Tab | undefined {
  const wanted = scalarsOf(get(part, 'sheet')).at(0);
  const names = tabs.flatMap(({ name }) => name ?? []);
  const named = tabs.find(({ name }) => name && nameOf(name) === nameOf(wanted?.text ?? deck));
  if (named) return named;
  if (wanted) return void reporter.report(problems.unknownSheet(wanted.text, names), wanted.span);
  const used = tabs.filter(({ rows }) => rows.some((row) => row.some(Boolean)));
  const decks = used.filter(({ rows }) => findHeader(rows, [])?.namesCards);
  const likely = decks.length > 0 ? decks : used;
  if (likely.length > 1) return void reporter.report(problems.severalSheets(names), at);
  return likely.at(0) ?? { rows: [] };
}

async function readCards(
  deck: string,
  part: Node,
  file: ScalarNode,
  members: readonly string[],
  loader: Loader,
  reporter: Reporter,
): Promise<SheetCard[]> {
  const refuse = (...report: Parameters<Reporter['report']>): [] => (reporter.report(...report), []);
  if (!SHEET_FILE.test(file.text) || /^https?:/i.test(file.text))
    return refuse(problems.badSheetPath(file.text), file.span);
  const columns = get(part, 'columns');
  if (columns && columns.kind !== 'map') return refuse(problems.badColumns(), columns.span);
  const headers = keysOf(columns).map(nameOf);
  const opened = /\.xlsx$/i.test(file.text) ? loader.bytes(file) : loader.text(file);
  if (!opened) return [];
  const { source, content } = opened;
  const tabs =
    typeof content === 'string' ? await readDelimited(content, headers) : await readWorkbook(content);
  if ('problem' in tabs)
    return refuse(tabs.problem, cellsOf(tabs.rows ?? [], source).at(-1)?.[0].span ?? file.span);
  const tab = chooseTab(tabs, deck, part, file.span, reporter);
  if (!tab) return [];
  const header = findHeader(tab.rows, headers);
  if (!header) return refuse(problems.noCards(), file.span);
  const rows = cellsOf(tab.rows, { ...source, ...(tabs.length > 1 && { sheet: tab.name }) });
  return cardsIn(splitPairs(rows.slice(header.row), headers), part, members, reporter);
}

/** What stands beside `file` holds for every row, unless the row says otherwise. */
function withShared(row: MapNode, part: MapNode): MapNode {
  const shared = entriesOf(without(part, [...SHEET_KEYS, 'about', ...keysOf(row)]));
  return mapOf(row.span, [...entriesOf(row), ...shared]);
}

export async function readSheets(
  decks: MapNode,
  members: readonly string[],
  loader: Loader,
  reporter: Reporter,
): Promise<Sheets> {
  const errors = reporter.diagnostics.length;
  const cards: Entry[] = [];
  const read: Entry[] = [];
  for (const { key, value } of entriesOf(decks)) {
    const items: Node[] = [];
    for (const part of itemsOf(value)) {
      const file = fileOf(part);
      if (!file || part.kind !== 'map') {
        items.push(part);
        continue;
      }
      const seen = new Map<string, Span>();
      for (const { part: row, name, effects } of await readCards(
        key.text,
        part,
        file,
        members,
        loader,
        reporter,
      )) {
        items.push(withShared(row, part));
        if (!name?.text) continue;
        const earlier = seen.get(name.text);
        if (earlier)
          reporter.report(problems.repeatedCard(name.text), name.span, [
            { span: earlier, note: 'It is first given here.' },
          ]);
        else seen.set(name.text, name.span);
        if (effects) {
          const rules = mapOf(effects.span, [{ key: textNode('do', effects.span), value: effects }]);
          cards.push({ key: textNode(name.text, name.span), value: rules });
        }
      }
    }
    // A span of no length keeps `expand` from printing the rows on one line.
    const span = { ...value.span, end: value.span.start };
    read.push({ key, value: itemsOf(value).some(fileOf) ? { kind: 'list', span, items } : value });
  }
  return { decks: reporter.diagnostics.length > errors ? undefined : mapOf(decks.span, read), cards };
}
