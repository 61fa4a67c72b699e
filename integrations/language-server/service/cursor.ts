/** Puts a marker at the cursor and closes what is open there, so that half-typed text can be read and checked. */
import { parseStatement, Reporter, textNode } from '../../../compiler/index.js';
import { readLeniently, readStrictly, spotAt, type Reading, type Spot } from './reading.js';
import type { Range } from './types.js';

/** A name that no spec has. */
export const MARKER = '__cursor__';

const CLOSERS: Readonly<Record<string, string>> = { '(': ')', '[': ']', '{': '}' };

/** What closes the brackets and the quote that a line of YAML leaves open. */
function closersOfLine(line: string): string {
  const open: string[] = [];
  for (const character of line) {
    const isQuoted = open.at(-1) === '"' || open.at(-1) === "'";
    if (character === open.at(-1)) open.pop();
    else if (!isQuoted && '"\'[{'.includes(character)) open.push(CLOSERS[character] ?? character);
  }
  return open.reverse().join('');
}

export interface Marked extends Reading {
  readonly spot: Spot;
}

/** Reads a text with the marker in place of a word, as whichever of a value and a key YAML will take. */
export function mark(text: string, { from, to }: Range): Marked | undefined {
  const head = text.slice(0, from) + MARKER;
  const tail = text.slice(to);
  const below = tail.replace(/^[^\r\n]*/, '');
  const closers = closersOfLine(head.slice(head.lastIndexOf('\n') + 1));
  const texts = [tail, `: 0${tail}`, closers + below, `: 0${closers}${below}`].map((rest) => head + rest);
  for (const read of [readStrictly, (trial: string) => readLeniently(trial, from)]) {
    for (const trial of new Set(texts)) {
      const reading = read(trial);
      const spot = reading && spotAt(reading.root, from + 1);
      if (reading && spot?.scalar.text.includes(MARKER)) return { ...reading, spot };
    }
  }
  return undefined;
}

function parses(expression: string): boolean {
  const reporter = new Reporter();
  const file = { path: '', label: '', text: expression };
  parseStatement(textNode(expression, { file, start: 0, end: expression.length }), reporter);
  return !reporter.hasErrors;
}

/** An expression as it is if it parses, or else up to the marker, with what its open brackets and `if`s need. */
export function closed(expression: string): string {
  if (parses(expression)) return expression;
  const start = expression.slice(0, expression.indexOf(MARKER) + MARKER.length);
  const needs: string[] = [];
  for (const [token] of start.matchAll(/'[^']*'|"[^"]*"|\.?[\p{L}\p{N}\p{M}_]+|[()[\]]/gu)) {
    if (token === '(' || token === '[') needs.push(CLOSERS[token]);
    else if (token === 'if') needs.push(' else none', ' then none');
    else if (needs.at(-1)?.trim().split(' ')[0] === token) needs.pop();
  }
  return start + needs.reverse().join('');
}

/** The document with the marked expression closed. It is quoted, and starts where it did. */
export function withClosedExpression({ text, root, spot: { scalar } }: Marked): Reading & Range {
  const { start, end } = scalar.span;
  const quoted = JSON.stringify(closed(scalar.text));
  const rest = text.slice(start + text.slice(start, end).trimEnd().length);
  return { text: text.slice(0, start) + quoted + rest, root, from: start, to: start + quoted.length };
}
