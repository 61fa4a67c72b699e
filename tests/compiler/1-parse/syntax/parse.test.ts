import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Reporter } from '../../../../compiler/diagnostics/index.js';
import { LIMITS } from '../../../../compiler/limits.js';
import { parsePath, parseSignature, parseStatement } from '../../../../compiler/1-parse/syntax/index.js';
import { partsOf, type AnySyntax } from '../../../../compiler/1-parse/syntax/walk.js';
import { textNode } from '../../../../compiler/1-parse/read/nodes.js';
import type { ScalarNode } from '../../../../compiler/1-parse/read/tree.js';
import { codesOf, fileOf, sourceOf } from '../../diagnostics/helpers.js';

function scalar(text: string): ScalarNode {
  return textNode(text, { file: fileOf(text), start: 0, end: text.length });
}

function headOf(syntax: AnySyntax): string {
  if ('operator' in syntax) return syntax.operator;
  if (syntax.form === 'member' || syntax.form === 'let') return `${syntax.form}:${syntax.name.text}`;
  return syntax.form === 'repeat' ? `${syntax.min}..${syntax.max}` : syntax.form;
}

function show(syntax: AnySyntax): string {
  if (syntax.form === 'name') return syntax.name;
  if (syntax.form === 'word') return [syntax.name, ...(syntax.numbers ?? [])].join('/');
  if (syntax.form === 'number' || syntax.form === 'string') return JSON.stringify(syntax.value);
  return `(${[headOf(syntax), ...partsOf(syntax).map(show)].join(' ')})`;
}

test.each([
  ['a - b - c * -d % 2', '(- (- a b) (% (* c (- d)) 2))'],
  ['a or b and not c == d', '(or a (and b (not (== c d))))'],
  ['a or b where c or d where e', '(where (where (or a b) (or c d)) e)'],
  ['x not in 1..n + 1', '(not in x (.. 1 (+ n 1)))'],
  ['x in not friend and y', '(and (in x (not friend)) y)'],
  ['1 + if a then 2 else 3 + 4.5', '(+ 1 (if a 2 (+ 3 4.5)))'],
  ['highest score + 1', '(highest (+ score 1))'],
  ['-a.b[0](c)', '(- (call (index (member:b a) 0) c))'],
  ['to in params.in', '(in to (member:in params))'],
  ["[[], cell('pit-2')]", '(list (list) (call cell "pit-2"))'],
  ['emit(sown, count = n)', '(call emit sown (= count n))'],
  ['seeds[at] -= 1', '(-= (index seeds at) 1)'],
  ['let größe = 王 + inner', '(let:größe (+ 王 inner))'],
  ['return', '(return)'],
  ['return __proto__', '(return __proto__)'],
])('%s', (text, tree) => {
  expect(show(parseStatement(scalar(text), new Reporter()))).toBe(tree);
});

test.each([
  ['orthogonal [empty] veer(1)', '(sequence orthogonal (test empty) veer/1)'],
  ['a b | c+', '(either (sequence a b) (1..Infinity c))'],
  ['north (east | west)?', '(sequence north (0..1 (either east west)))'],
  ['leap(1, 2){2} turn(-1){1,3} take*', '(sequence (2..2 leap/1/2) (1..3 turn/-1) (0..Infinity take))'],
])('the path %s', (text, tree) => {
  expect(show(parsePath(scalar(text), new Reporter()))).toBe(tree);
});

test("an operation's span takes in the brackets of its operands", () => {
  const tree = parseStatement(scalar('f((a + b) * (c))'), new Reporter());
  const product = partsOf(tree)[1];
  expect([product, ...partsOf(product)].map(({ span }) => sourceOf(span))).toEqual([
    '(a + b) * (c)',
    'a + b',
    'c',
  ]);
});

test("a definition's key gives its name and parameters", () => {
  const { name, params } = parseSignature(scalar('sow(from, skip)'), new Reporter());
  expect([name, ...params].map(({ text, span }) => [text, span.start])).toEqual([
    ['sow', 0],
    ['from', 4],
    ['skip', 10],
  ]);
});

const deep = LIMITS.expressionDepth + 1;
test.each([
  ['brackets', `${'('.repeat(deep)}a${')'.repeat(deep)}`, 'expression-too-deep'],
  ['prefixes', `${'not '.repeat(deep)}a`, 'expression-too-deep'],
  ['a chain', `a${' + a'.repeat(deep)}`, 'expression-too-deep'],
  ['properties', `a${'.b'.repeat(deep)}`, 'expression-too-deep'],
  ['a long list', `[${'a, '.repeat(LIMITS.expressionTokens)}a]`, 'expression-too-long'],
])('the limits refuse %s', (_, text, code) => {
  expect(codesOf((reporter) => parseStatement(scalar(text), reporter))).toEqual([code]);
});

test('any run of tokens gives a tree or one error within the text', () => {
  const words =
    "a 1 2.5 'x' if then else not in and where let return highest ( ) [ ] { } , . .. = += == - * | ? ! ' é".split(
      ' ',
    );
  const texts = fc.array(fc.constantFrom(...words), { maxLength: 8 }).map((tokens) => tokens.join(' '));
  const property = fc.property(
    texts,
    fc.constantFrom<typeof parsePath | typeof parseStatement>(parseStatement, parsePath),
    (text, parse) => {
      const reporter = new Reporter();
      const isBroken = show(parse(scalar(text), reporter)).includes('(broken)');
      expect(reporter.diagnostics).toHaveLength(isBroken ? 1 : 0);
      for (const { endColumn } of reporter.diagnostics)
        expect(endColumn).toBeLessThanOrEqual(text.length + 1);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 3000 });
});
