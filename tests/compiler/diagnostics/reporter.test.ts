import { describe, expect, test } from 'vitest';
import {
  CompileError,
  didYouMean,
  formatDiagnostic,
  lineOf,
  Reporter,
  type Diagnostic,
} from '../../../compiler/diagnostics/index.js';
import { LIMITS } from '../../../compiler/limits.js';
import type { Span } from '../../../compiler/1-parse/read/tree.js';
import { codesOf, fileOf } from './helpers.js';

const problem = { code: 'some-code', message: 'It is wrong.', mend: 'Put it right.' };

function spanOf(text: string, part: string): Span {
  return { file: fileOf(text), start: text.indexOf(part), end: text.indexOf(part) + part.length };
}

function diagnose(span: Span, message = problem.message): Diagnostic {
  const reporter = new Reporter();
  reporter.report({ ...problem, message }, span);
  return reporter.diagnostics[0];
}

describe('a diagnostic', () => {
  test('prints its place, frame and mend', () => {
    const diagnostic = diagnose(spanOf('a: 1\r\nb: oops\r\n', 'oops'));
    expect(formatDiagnostic(diagnostic, { colour: false }).split('\n')).toEqual([
      'game.yaml:2:4: error some-code: It is wrong.',
      '  1 | a: 1',
      '> 2 | b: oops',
      '    |    ^^^^',
      '  mend: Put it right.',
    ]);
    expect(formatDiagnostic(diagnostic, { colour: true })).toContain('\u001b[31m^^^^');
    expect(new CompileError([diagnostic]).message).toBe(formatDiagnostic(diagnostic));
    expect(JSON.parse(JSON.stringify(diagnostic))).toEqual(diagnostic);
  });

  test.each([
    ['a long line', `a: ${'x'.repeat(50_000)} oops ${'y'.repeat(50_000)}`],
    ['control characters', 'a: \u001b[2J\t\u202e oops'],
  ])('marks the right text after %s', (_, text) => {
    const [line, marks] = diagnose(spanOf(text, 'oops')).frame.split('\n');
    expect(line.slice(marks.indexOf('^'), marks.length)).toBe('oops');
    expect(line.length).toBeLessThan(140);
    expect(line).not.toMatch(/[\p{Cc}\p{Bidi_Control}]/u);
  });

  test('escapes control characters in its message', () => {
    expect(diagnose(spanOf('a', 'a'), 'bell\u0007').message).toBe('bell\\u0007');
  });

  test("leads from a module through a parent to the user's line", () => {
    const child = spanOf('name: x\nextends: parent', 'parent');
    const use = { file: { ...fileOf('use:\n  rule: {}', 'parent.yaml'), via: child }, start: 7, end: 11 };
    const file = { ...fileOf('oops', 'rule.yaml'), via: use, module: 'rule' };
    expect(diagnose({ file, start: 0, end: 4 }).related).toMatchObject([
      { file: 'parent.yaml', line: 2, column: 3, note: 'rule.yaml is used here.' },
      { file: 'game.yaml', line: 2, column: 10, note: 'parent.yaml is extended here.' },
    ]);
  });
});

test('the reporter drops a repeat of one code at one span', () => {
  const span = spanOf('abc', 'b');
  const codes = ['one', 'one', 'two'];
  expect(codesOf((reporter) => codes.forEach((code) => reporter.report({ ...problem, code }, span)))).toEqual(
    ['one', 'two'],
  );
});

test('the reporter stops at its limit and says so', () => {
  const file = fileOf('x'.repeat(500));
  const codes = codesOf((reporter) => {
    for (let start = 0; start < 500; start++) reporter.report(problem, { file, start, end: start + 1 });
  });
  expect(codes.slice(LIMITS.diagnostics - 1)).toEqual(['some-code', 'too-many-errors']);
});

test('lines count from 1', () => {
  expect(['a', 'b', 'c'].map((part) => lineOf(spanOf('a\nb\n\nc', part)))).toEqual([1, 2, 4]);
});

test.each([
  ['Rook', ['book', 'rook'], 'rook'],
  ['knihgt', ['king', 'knight'], 'knight'],
  ['en-passant', ['en_passant'], 'en_passant'],
  ['ful', ['fill', 'full'], 'full'],
  ['castle', ['pawn', 'queen'], undefined],
  ['x', ['y'], undefined],
  ['if', ['do', 'when', 'win'], 'when'],
  ['when', ['then', 'if'], 'if'],
  ['turns', ['turn', 'perft_turns'], 'perft_turns'],
  ['Players', ['seats', 'players'], 'players'],
  ['opponent', ['me', 'mover'], undefined],
])('%s among %j suggests %s', (name, candidates, nearest) => {
  expect(didYouMean(name, candidates)).toBe(nearest);
});
