import { codeFrameColumns } from '@babel/code-frame';
import type { SourceFile, Span } from '../1-parse/read/tree.js';
import type { Place } from './diagnostic.js';
import { lineText, positionAt, type Position } from './lines.js';
import { printable } from './wording.js';

const WIDTH = 120;
const LEAD_IN = 40;

function shown(text: string): string {
  return printable(text.replaceAll('\t', ' '));
}

/** Marks the first line of a range, with a line of context on each side. */
function frameOf(file: SourceFile, start: Position, end: Position): string {
  const text = lineText(file, start.line) ?? '';
  const left = text.length > WIDTH ? Math.max(0, start.column - 1 - LEAD_IN) : 0;
  const upTo = (line: string, index: number): string =>
    (left > 0 ? '…' : '') + shown(line.slice(left, Math.min(index, left + WIDTH)));
  const columnOf = (index: number): number => upTo(text, index).length + 1;

  const startLine = Math.max(1, start.line - 1);
  const lines: string[] = [];
  for (let number = startLine; number <= start.line + 1; number++) {
    const line = lineText(file, number);
    if (line === undefined || (line === '' && number > start.line)) break;
    lines.push(upTo(line, line.length) + (line.length > left + WIDTH ? '…' : ''));
  }
  const location = {
    start: { line: start.line, column: columnOf(start.column - 1) },
    end: { line: start.line, column: columnOf(end.line > start.line ? text.length : end.column - 1) },
  };
  const options = { highlightCode: false, linesAbove: 1, linesBelow: 1, startLine };
  return codeFrameColumns(lines.join('\n'), location, options);
}

export function placeOf({ file, start, end }: Span): Place {
  const from = positionAt(file, start);
  const to = positionAt(file, Math.max(start, end));
  // In a spreadsheet, a column is a column of cells.
  const cell = file.columns?.at(from.line - 1)?.findLastIndex((offset) => offset <= start);
  return {
    file: file.path,
    line: from.line,
    column: cell === undefined ? from.column : Math.max(0, cell) + 1,
    endLine: to.line,
    endColumn: cell === undefined ? to.column : Math.max(0, cell) + 2,
    frame: frameOf(file, from, to),
  };
}
