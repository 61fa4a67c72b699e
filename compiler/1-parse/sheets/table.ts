/** A sheet's cells as text, each with a span, so that any later error lies at its row and column. */
import type { SourceFile, Span } from '../read/tree.js';

export type Rows = readonly (readonly string[])[];

export interface Cell {
  readonly text: string;
  readonly span: Span;
}

const BORDER = ' | ';
const LETTERS = 26;

/** `A`, `B`, … `AA`, from 0. */
export function columnLetter(index: number): string {
  const last = String.fromCharCode('A'.charCodeAt(0) + (index % LETTERS));
  return index < LETTERS ? last : columnLetter(Math.floor(index / LETTERS) - 1) + last;
}

/** Evens out what looks the same in a spreadsheet: line endings, odd spaces and composed letters. */
export function tidy(text: string): string {
  return text
    .normalize('NFC')
    .replace(/\r\n?/g, '\n')
    .replace(/[\u00ad\u200b\u2060\ufeff]/g, '')
    .replace(/[\p{Zs}\t]/gu, ' ')
    .trim();
}

/** The file's text has a line for each row, whatever the format, and is what a code frame shows. */
export function cellsOf(rows: Rows, source: Omit<SourceFile, 'text'>): Cell[][] {
  const used = rows.map((row) => row.slice(0, row.findLastIndex(Boolean) + 1));
  const columns: number[][] = [];
  let offset = 0;
  for (const row of used) {
    let start = offset;
    columns.push(row.map((text) => (start += text.length + BORDER.length) - text.length - BORDER.length));
    offset += row.join(BORDER).length + 1;
  }
  const text = used.map((row) => row.join(BORDER).replaceAll('\n', ' ')).join('\n');
  const file: SourceFile = { ...source, text, columns };
  return used.map((row, y) =>
    row.map((cell, x) => ({
      text: cell,
      span: { file, start: columns[y][x], end: columns[y][x] + cell.length },
    })),
  );
}
