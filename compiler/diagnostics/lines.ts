import type { SourceFile, Span } from '../1-parse/read/tree.js';

export interface Position {
  readonly line: number;
  readonly column: number;
}

const lineStartsByFile = new WeakMap<SourceFile, readonly number[]>();

function lineStarts(file: SourceFile): readonly number[] {
  let starts = lineStartsByFile.get(file);
  if (!starts) {
    starts = [0, ...Array.from(file.text.matchAll(/\n/g), (match) => match.index + 1)];
    lineStartsByFile.set(file, starts);
  }
  return starts;
}

export function positionAt(file: SourceFile, offset: number): Position {
  const starts = lineStarts(file);
  let low = 0;
  let high = starts.length - 1;
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (starts[middle] <= offset) low = middle;
    else high = middle - 1;
  }
  return { line: low + 1, column: offset - starts[low] + 1 };
}

/** The line on which a span starts, from 1. */
export function lineOf(span: Span): number {
  return positionAt(span.file, span.start).line;
}

/** One line without its ending, or `undefined` if the file has no such line. */
export function lineText(file: SourceFile, line: number): string | undefined {
  const starts = lineStarts(file);
  if (line < 1 || line > starts.length) return undefined;
  return file.text.slice(starts[line - 1], starts[line]).replace(/\r?\n$/, '');
}
