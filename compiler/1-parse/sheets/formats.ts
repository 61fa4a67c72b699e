/** Turns CSV, TSV and XLSX into rows of text. Each library is loaded when a spec first needs it. */
import * as problems from '../../diagnostics/catalogue/sheets.js';
import type { Problem } from '../../diagnostics/diagnostic.js';
import { LIMITS } from '../../limits.js';
import { findHeader } from './headers.js';
import { tidy, type Rows } from './table.js';

export interface Tab {
  /** Only a workbook names its sheets. */
  readonly name?: string;
  readonly rows: Rows;
}

const DELIMITERS = [',', ';', '\t', '|'];
const NOT_TEXT = /[^\P{Cc}\t\r\n]|\ufffd/u;
const ROWS_TO_SAMPLE = 200;
/** The rows that a failed parse left, and the one where it stopped. */
export interface Unreadable {
  readonly problem: Problem;
  readonly rows?: Rows;
}

/** The delimiter is the one that gives the likeliest header. */
export async function readDelimited(text: string, headers: readonly string[]): Promise<Tab[] | Unreadable> {
  if (NOT_TEXT.test(text)) return { problem: problems.unreadableSheet('it is not text') };
  const { parse, CsvError } = await import('csv-parse/sync');
  const split = (delimiter: string, to?: number): { rows: Rows; isWhole: boolean } => {
    const rows: string[][] = [];
    const options = { delimiter, to, relax_column_count: true, relax_quotes: true, ltrim: true };
    try {
      parse(text, {
        ...options,
        record_delimiter: ['\r\n', '\n', '\r'],
        on_record: (record: string[]) => (rows.push(record.map(tidy)), record),
      });
      return { rows, isWhole: true };
    } catch (error) {
      if (!(error instanceof CsvError)) throw error;
      return { rows, isWhole: false };
    }
  };
  const scores = DELIMITERS.map((one) => findHeader(split(one, ROWS_TO_SAMPLE).rows, headers)?.score ?? 0);
  const { rows, isWhole } = split(DELIMITERS[scores.indexOf(Math.max(...scores))]);
  return isWhole ? [{ rows }] : { problem: problems.unclosedQuote(), rows: [...rows, ['"…']] };
}

function textOf(value: unknown): string {
  if (value instanceof Date) return Number.isNaN(value.getTime()) ? '' : value.toISOString().slice(0, 10);
  // A formula's result may be off in its last digits, which the spreadsheet does not show.
  if (typeof value === 'number') return String(Number(value.toPrecision(15)));
  return typeof value === 'string' ? tidy(value) : typeof value === 'boolean' ? String(value) : '';
}

/** Whether the XML is small enough to parse, and no value lies so far out that the empty cells before it fill memory. */
async function isWithinLimits(bytes: Uint8Array): Promise<boolean> {
  const { unzipSync, strFromU8 } = await import('fflate');
  let size = 0;
  const parts = unzipSync(bytes, {
    filter: ({ name, originalSize }) =>
      /\.(xml|rels)$/i.test(name) && (size += originalSize) <= LIMITS.workbookBytes,
  });
  if (size > LIMITS.workbookBytes) return false;
  let cells = 0;
  for (const part of Object.values(parts)) {
    let [width, height] = [0, 0];
    for (const [, letters, row] of strFromU8(part).matchAll(/c r="([A-Z]+)(\d+)"[^<>/]*><(?!\/)/g)) {
      const column = [...letters].reduce((sum, letter) => sum * 26 + parseInt(letter, 36) - 9, 0);
      [width, height] = [Math.max(width, column), Math.max(height, Number(row))];
    }
    cells += width * height;
  }
  return cells <= LIMITS.workbookCells;
}

export async function readWorkbook(bytes: Uint8Array): Promise<Tab[] | Unreadable> {
  const { default: read } = await import('read-excel-file/universal');
  try {
    if (!(await isWithinLimits(bytes))) return { problem: problems.workbookTooLarge() };
    const tabs = await read(new Uint8Array(bytes).buffer);
    return tabs.map(({ sheet, data }) => ({ name: sheet, rows: data.map((row) => row.map(textOf)) }));
  } catch {
    return { problem: problems.unreadableSheet('it is not an XLSX workbook, or it has a password') };
  }
}
