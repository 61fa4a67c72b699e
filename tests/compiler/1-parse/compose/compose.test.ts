import { basename } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { bundledModules, bundledSpecs, composeSpec } from '../../../../compiler/1-parse/compose/index.js';
import type { Rule, Spec } from '../../../../compiler/1-parse/compose/spec.js';
import { Reporter } from '../../../../compiler/diagnostics/index.js';
import { LIMITS } from '../../../../compiler/limits.js';
import { plain } from '../../diagnostics/helpers.js';
import { project } from './project.js';

type Files = Record<string, string>;

async function compose(text: string, files: Files = {}, set?: Files): Promise<Spec> {
  const reporter = new Reporter();
  const { spec } = await composeSpec(text, { path: project(files), set }, reporter);
  expect(reporter.diagnostics.map(({ message }) => message)).toEqual([]);
  return spec as Spec;
}

async function errors(text: string, files: Files = {}, set?: Files): Promise<string[]> {
  const reporter = new Reporter();
  await composeSpec(text, { path: project(files), set }, reporter);
  return reporter.diagnostics.map(({ code }) => code);
}

const namesOf = (rules: readonly Rule[]): string[] => rules.map(({ name }) => name);
const EXTENDS = 'extends: ./parent.yaml\n';
const USE = 'use: { my-rule: { module: ./rule.yaml } }\n';

describe('extends', () => {
  const moves = (text: string): string => `pieces: { p: { moves: ${text} } }`;
  test.each([
    [
      'maps merge, and a key keeps its place',
      'pieces: { a: { symbol: A, value: 1 }, b: {} }',
      'pieces: { c: {}, a: { value: 2 } }',
      'pieces: { a: { symbol: A, value: 2 }, b: {}, c: {} }',
    ],
    ['a list replaces', 'seats: [a, b, c]', 'seats: [x, y]', 'seats: [x, y]'],
    [
      'effects replace',
      'setup: { do: { if: a, then: b, else: c } }',
      'setup: { do: { if: x, then: y } }',
      'setup: { do: { if: x, then: y } }',
    ],
    [
      "a trigger's effects replace",
      'on: { move: { if: a, then: b, else: c } }',
      'on: { move: { if: x, then: y } }',
      'on: { move: { if: x, then: y } }',
    ],
    [
      'a named trigger merges',
      'on: { t: { event: move, do: a } }',
      'on: { t: { if: b } }',
      'on: { t: { event: move, do: a, if: b } }',
    ],
    [
      'a single ray replaces',
      moves('{ step: all, to: empty }'),
      moves('{ slide: all }'),
      moves('{ slide: all }'),
    ],
    [
      'named rays replace a single one',
      moves('{ step: all }'),
      moves('{ a: { slide: all } }'),
      moves('{ a: { slide: all } }'),
    ],
    [
      'named rays merge by name',
      moves('{ a: { step: x, to: y }, b: { step: x }, c: { step: x } }'),
      moves('{ a: { slide: z }, c: null }'),
      moves('{ a: { slide: z }, b: { step: x } }'),
    ],
    [
      'a topology of one type merges',
      'topology: { type: grid, rows: 8, cols: 8 }',
      'topology: { type: grid, cols: 10 }',
      'topology: { type: grid, rows: 8, cols: 10 }',
    ],
    [
      'a topology of another type replaces',
      'topology: { type: grid, rows: 8 }',
      'topology: { type: pit, cols: 6 }',
      'topology: { type: pit, cols: 6 }',
    ],
    [
      "an ending's result replaces",
      'end: { e: { when: a, draw: true } }',
      'end: { e: { lose: me } }',
      'end: { e: { when: a, lose: me } }',
    ],
    [
      'a position replaces a board',
      'setup: { board: x, do: a }',
      'setup: { position: y }',
      'setup: { do: a, position: y }',
    ],
    [
      'null removes at any depth',
      'bot: a\nactions: { a: { if: x, do: y }, b: {} }',
      'bot: null\nactions: { a: { if: null }, b: null }',
      'actions: { a: { do: y } }',
    ],
    ['null removes a section', 'name: x\nend: { e: { draw: true } }', 'end: null', 'name: x'],
    ['examples are not inherited', 'name: x\nexamples: { a: {} }', '', 'name: x'],
    [
      'an example may expect null',
      'name: x',
      'examples: { a: { expect: { variables: { v: null } } } }',
      'name: x\nexamples: { a: { expect: { variables: { v: null } } } }',
    ],
  ])('%s', async (_, parent, child, merged) => {
    const { root } = await compose(EXTENDS + child, { 'parent.yaml': parent });
    expect(JSON.stringify(plain(root))).toBe(JSON.stringify(parse(merged)));
  });

  test('a definition overrides by name, whatever its parameters are called', async () => {
    const { rules } = await compose(`${EXTENDS}define: { f(b): inherited(b) }`, {
      'parent.yaml': 'define: { f(a): 1, g: 2 }',
    });
    expect(namesOf(rules.define)).toEqual(['f', 'g']);
    expect([rules.define[0].key.text, rules.define[0].inherited?.key.text]).toEqual(['f(b)', 'f(a)']);
  });

  test('a path starts at the file that holds it, and every file tried is listed', async () => {
    const path = project({ 'base/parent.yaml': `${USE}`, 'base/rule.yaml': 'define: { f: 1 }' });
    const text = 'extends: base\\parent.yaml\nuse: { other: { module: ./absent.yaml } }';
    const { spec, files } = await composeSpec(text, { path }, new Reporter());
    expect(files.map((file) => basename(file))).toEqual([
      'game.yaml',
      'parent.yaml',
      'rule.yaml',
      'absent.yaml',
    ]);
    expect(spec).toMatchObject({
      id: 'game',
      isIncomplete: true,
      rules: { define: [{ name: 'f', module: 'my_rule' }] },
    });
  });
});

describe('modules', () => {
  const rule = `
params: { size: { type: number, default: 3 }, way: { type: ray, default: { step: all, to: empty } } }
define: { f(x): 1 }
amend: { all: { if: a } }
on: { capture: a, named: { event: move, do: b } }
end: { first: { when: a, draw: true }, second: { when: b, draw: true } }`;
  const files = {
    'rule.yaml': rule,
    'parent.yaml': `${USE}amend: { all: { if: b } }\non: { move: c }\nend: { older: { win: me } }`,
  };

  test('rules run from the modules to the child, and endings the other way', async () => {
    const { rules } = await compose(
      `${EXTENDS}amend: { all: { if: c } }\non: { capture: d }\nend: { younger: { win: me } }`,
      files,
    );
    expect(namesOf(rules.amend)).toEqual(['my_rule.all', 'parent.all', 'all']);
    expect(namesOf(rules.on)).toEqual(['my_rule.capture', 'named', 'move', 'capture']);
    expect(namesOf(rules.end)).toEqual(['younger', 'older', 'first', 'second']);
  });

  test.each(['', 'my_rule.', 'my-rule.'])('a spec overrides and removes by the name %jx', async (prefix) => {
    const text = `${USE}end: { ${prefix}first: { lose: me }, ${prefix}second: null }\non: { ${prefix}named: null }`;
    const { rules } = await compose(text, files);
    expect(rules.end.map(({ name, module, value }) => [name, module, plain(value)])).toEqual([
      ['first', 'my_rule', { when: 'a', lose: 'me' }],
    ]);
    expect(namesOf(rules.on)).toEqual(['capture']);
  });

  test('overrides of a definition form a chain', async () => {
    const parent = `${USE}define: { my_rule.f(y): 2 }`;
    const [last] = (await compose(`${EXTENDS}define: { f(z): 3 }`, { ...files, 'parent.yaml': parent })).rules
      .define;
    expect([last, last.inherited, last.inherited?.inherited].map((link) => plain(link?.value))).toEqual([
      3, 2, 1,
    ]);
  });

  test('a trigger keyed by its event cannot be removed, as it has no name', async () => {
    expect(await errors(`${USE}on: { capture: null }`, files)).toEqual(['removes-nothing']);
  });

  test.each([
    ['all', ['a']],
    ['my_rule.all', ['b']],
  ])('removing the amendment %s leaves %j', async (name, conditions) => {
    const { rules } = await compose(`${EXTENDS}amend: { ${name}: null }`, files);
    expect(rules.amend.map(({ value }) => plain(value))).toEqual(
      conditions.map((condition) => ({ if: condition })),
    );
  });

  test('a second use qualifies both sets of names', async () => {
    const { rules } = await compose('use: { a: { module: ./rule.yaml }, b: { module: ./rule.yaml } }', files);
    expect(rules.define.map(({ name, key }) => [name, key.span.file.module])).toEqual([
      ['a.f', 'a'],
      ['b.f', 'b'],
    ]);
  });

  test('an argument replaces whole, and null brings back the default', async () => {
    const parent = 'use: { my-rule: { module: ./rule.yaml, size: 5, way: { step: all, from: camp } } }';
    const [{ params }] = (
      await compose(`${EXTENDS}use: { my-rule: { size: null, way: { slide: all } } }`, {
        ...files,
        'parent.yaml': parent,
      })
    ).modules;
    expect([...params.values()].map(({ value }) => plain(value))).toEqual([3, { slide: 'all' }]);
  });

  test('dropping a module drops what the parent said about its rules', async () => {
    const parent = `${USE}end: { second: null, my_rule.first: { lose: me } }\ndefine: { my_rule.f(x): 2 }`;
    const { modules, rules } = await compose(`${EXTENDS}use: { my-rule: null }`, {
      ...files,
      'parent.yaml': parent,
    });
    expect([modules, rules.end, rules.define]).toEqual([[], [], []]);
  });
});

describe('--set', () => {
  const text = 'params: { size: 9, wrap: false, shape: cells }';

  test('replaces parameters', async () => {
    expect(plain((await compose(text, {}, { size: '13', wrap: 'true', shape: '7' })).root)).toEqual({
      params: { size: 13, wrap: true, shape: '7' },
    });
  });

  test('refuses an unknown name and a value of another type', async () => {
    expect(await errors(text, {}, { sise: '13', wrap: 'yes' })).toEqual(['unknown-parameter', 'bad-setting']);
  });
});

describe('limits', () => {
  const uses = (count: number): string =>
    `use:\n${Array.from({ length: count }, (_, n) => `  m${n}: { module: ./rule.yaml }`).join('\n')}`;

  test('a cycle through other files', async () => {
    expect(await errors(EXTENDS, { 'parent.yaml': 'extends: ./other.yaml', 'other.yaml': EXTENDS })).toEqual([
      'extends-cycle',
    ]);
  });

  test('a long chain of parents', async () => {
    const chain = Array.from({ length: LIMITS.parents + 1 }, (_, n) => [
      `${n}.yaml`,
      `extends: ./${n + 1}.yaml`,
    ]);
    expect(await errors('extends: ./0.yaml', Object.fromEntries(chain))).toEqual(['too-many-parents']);
  });

  test('many modules, and much text', async () => {
    expect(await errors(uses(LIMITS.modules + 1), { 'rule.yaml': 'about: x' })).toEqual(['too-many-modules']);
    expect(await errors(uses(10), { 'rule.yaml': `about: ${'x'.repeat(LIMITS.fileBytes - 10)}` })).toEqual([
      'too-much-text',
    ]);
  });
});

test('without a path, the id comes from the name', async () => {
  expect((await composeSpec("name: Nine Men's Mühle", {}, new Reporter())).spec?.id).toBe('nine-men-s-mühle');
});

test('the catalogue keeps games and modules apart', () => {
  expect(bundledSpecs()).toContainEqual({
    id: 'chess',
    family: 'chess',
    path: expect.stringMatching(/chess\.yaml$/),
  });
  expect(bundledModules().map(({ id }) => id)).toContain('check');
  expect(bundledSpecs().map(({ id }) => id)).not.toContain('check');
});
