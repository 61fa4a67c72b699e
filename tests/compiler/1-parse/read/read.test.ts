import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { Reporter } from '../../../../compiler/diagnostics/index.js';
import { LIMITS } from '../../../../compiler/limits.js';
import { normalised, readSpecFile, readYaml } from '../../../../compiler/1-parse/read/index.js';
import { decodeText } from '../../../../compiler/host/text.js';
import { keysOf, textAt } from '../../../../compiler/1-parse/read/nodes.js';
import type { MapNode } from '../../../../compiler/1-parse/read/tree.js';
import { codesOf, fileOf, plain } from '../../diagnostics/helpers.js';

function read(text: string): MapNode | undefined {
  const reporter = new Reporter();
  const root = readYaml(fileOf(normalised(text)), reporter);
  expect(reporter.diagnostics).toEqual([]);
  return root;
}

const TEXT = 'name: Mühle 将棋\n';
const utf16 = (text: string): Buffer => Buffer.from(text, 'utf16le');

test.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a mark', Buffer.from(`\ufeff${TEXT}`)],
  ['UTF-16LE with a mark', utf16(`\ufeff${TEXT}`)],
  ['UTF-16BE with a mark', utf16(`\ufeff${TEXT}`).swap16()],
])('decodes %s', (_, bytes) => {
  expect(decodeText(bytes)).toBe(TEXT);
});

test('decodes Windows-1252', () => {
  expect(decodeText(Buffer.from('\x8aimon \x93caf\xe9\x94 \x96', 'latin1'))).toBe('Šimon “café” –');
});

test.each(['\n', '\r\n', '\r'])('reads lines that end in %j', (ending) => {
  const text = ['\ufeff---', 'a: |', '  x', '  y', 'b: one', '  two', '...', ''].join(ending);
  expect(plain(read(text))).toEqual({ a: 'x\ny\n', b: 'one two' });
});

test('keys and scalars keep their text', () => {
  const root = read('on: no\n1e1: 0x10\n__proto__: 007\nnull: "null"');
  expect(keysOf(root).map((key) => [key, textAt(root, key)])).toEqual([
    ['on', 'no'],
    ['1e1', '0x10'],
    ['__proto__', '007'],
    ['null', 'null'],
  ]);
});

test('a merge gives way to written keys and to earlier maps', () => {
  const root = read('a: &a { x: 1, y: 1 }\nb: &b { y: 2, z: 2 }\nc: { <<: [*a, *b], x: 3 }\nd: { "<<": *a }');
  expect(plain(root)).toMatchObject({ c: { x: 3, y: 1, z: 2 }, d: { '<<': { x: 1, y: 1 } } });
});

test('whole calls, quoted commas and a minus at the end of a line are no damage', () => {
  const root = read('a: [f(x), "g(x, y)", h(z)]\nb: x -\n  y\nc: 8 #8 ranks');
  expect(plain(root)).toEqual({ a: ['f(x)', 'g(x, y)', 'h(z)'], b: 'x - y', c: 8 });
});

const lines = (count: number, line: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => line(index)).join('\n');

test.each([
  ['a large file', `a: ${'x'.repeat(LIMITS.fileBytes)}`, 'file-too-large'],
  ['a large file of wide characters', `a: ${'将'.repeat(LIMITS.fileBytes / 2)}`, 'file-too-large'],
  ['nested brackets', `a: ${'['.repeat(100_000)}`, 'yaml-too-deep'],
  ['nested dashes', `a:\n${'- '.repeat(100_000)}x`, 'yaml-too-deep'],
  ['nested keys', lines(500, (n) => `${' '.repeat(n)}a:`), 'yaml-too-deep'],
  ['nested aliases', `a0: &a0 x\n${lines(5000, (n) => `a${n + 1}: &a${n + 1} [*a${n}]`)}`, 'yaml-too-deep'],
  [
    'an alias bomb',
    `a0: &a0 x\n${lines(40, (n) => `a${n + 1}: &a${n + 1} [*a${n}, *a${n}, *a${n}]`)}`,
    'yaml-too-large',
  ],
  ['aliases of a long text', `a: &a ${'x'.repeat(100_000)}\nb: [${'*a, '.repeat(1000)}]`, 'yaml-too-large'],
  ['an empty file', '', 'not-a-map'],
  ['a binary file', 'PK\u0003\u0004', 'bad-encoding'],
])('refuses %s', (_, text, code) => {
  expect(codesOf((reporter) => readYaml(fileOf(text), reporter))).toEqual([code]);
});

test('only a regular file within the limit is read', () => {
  const folder = mkdtempSync(join(tmpdir(), 'rulewright-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'large.yaml'), Buffer.alloc(LIMITS.fileBytes + 1, 'x'));
  writeFileSync(join(folder, 'small.yaml'), utf16(`\ufeff${TEXT}`));
  expect(readSpecFile(join(folder, 'small.yaml'))).toBe(TEXT);
  expect(readSpecFile(join(folder, 'large.yaml'))).toMatchObject({ code: 'file-too-large' });
  expect(readSpecFile(folder)).toMatchObject({ message: expect.stringContaining('folder') });
});

test('any text gives a tree or an error', () => {
  const pieces = [
    'a',
    'b: ',
    '\n',
    '  ',
    '- ',
    '? ',
    ': ',
    ', ',
    ' #',
    '&x ',
    '*x ',
    '<<: ',
    '---',
    ...'[]{}()!"\'|>\t%',
  ];
  const property = fc.property(
    fc.array(fc.constantFrom(...pieces), { maxLength: 14, size: 'max' }),
    (parts) => {
      const reporter = new Reporter();
      const root = readYaml(fileOf(`k: ${parts.join('')}`), reporter);
      expect(root !== undefined || reporter.hasErrors).toBe(true);
      for (const { column, endColumn } of reporter.diagnostics)
        expect(Math.min(column, endColumn)).toBeGreaterThan(0);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 5000 });
});
