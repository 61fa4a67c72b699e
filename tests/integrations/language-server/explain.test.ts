import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { glossary } from '../../../compiler/2-analyze/builtins/glossary.js';
import { allBuiltins } from '../../../compiler/2-analyze/builtins/index.js';
import { bundledModules } from '../../../compiler/1-parse/compose/index.js';
import {
  definition,
  diagnose,
  hover,
  isRulewright,
} from '../../../integrations/language-server/service/index.js';
import { at, CARDS, CHILD, GAME, MODULE } from './typing.js';

test('the glossary has each built-in once, and nothing else', () => {
  expect(
    glossary()
      .map(({ name }) => name)
      .sort(),
  ).toEqual([...allBuiltins().keys()].sort());
});

test.each([
  [`${GAME}    do: p§ut(stone, to)`, { sort: 'effect', detail: 'put(kind, cell) or put(kind, cell, seat)' }],
  [`${GAME}    do: put(st§one, to)`, { sort: 'piece', about: 'A flat pebble.' }],
  [`${CARDS}  grey_w§olf: again`, { sort: 'card', about: 'It bites.' }],
  [`${CARDS}  fox: remove(th§is)`, { sort: 'local', detail: 'this: a card' }],
  [
    `${CARDS}  fox:\n    - ask: { prey: stock }\n    - remove(pr§ey)`,
    { sort: 'local', detail: 'prey: a card' },
  ],
  [`${GAME}    do: put(stone, t§o)`, { sort: 'local', detail: 'to: a cell' }],
  [`${GAME}    if: ta§lly >`, { sort: 'variable', detail: 'tally: { range: 0..9 }' }],
  [`${GAME}    if: to.mo§ved`, { sort: 'variable', name: 'moved' }],
  [`${GAME}    if: any(cells wh§ere true)`, { sort: 'keyword', detail: 'set where test' }],
  [`${GAME}    pri§ority: 1`, { sort: 'key', about: expect.stringContaining('hides') }],
  [`${GAME}score: line(a1, al§l)`, { sort: 'direction' }],
  [`${GAME}    if: al§l(c in cells, true)`, { sort: 'function' }],
  [`${CHILD}topology: { ro§ws: 4 }`, { about: expect.stringContaining('Ranks'), source: 'tic-tac-toe.yaml' }],
  [`${CHILD}use:\n  in-a-row: { len§gth: 2 }`, { detail: 'length: number, required' }],
  [`${MODULE}  half: params.si§ze / 2`, { sort: 'parameter', about: 'How many.' }],
])('hover %#', async (text, wanted) => {
  expect(await hover(...at(text))).toMatchObject(wanted);
});

test('prose has no hover', async () => {
  expect(await hover(...at(`${GAME}    refuse: Not that st§one.`))).toBeUndefined();
});

const UNSAVED = new Map([
  [
    resolve('nowhere/base.yaml'),
    `${GAME}    do: put(stone, to)\nuse:\n  halves: { module: ./halves.yaml, size: 4 }\n`,
  ],
  [resolve('nowhere/halves.yaml'), `${MODULE}  half: params.size / 2\n`],
]);
const VARIANT = 'extends: ./base.yaml\n';

test.each([
  ['extends: ./ba§se.yaml', 'base.yaml', 'seats'],
  [`${VARIANT}score: ta§lly`, 'base.yaml', 'tally: {'],
  [`${VARIANT}score: ha§lf`, 'halves.yaml', 'half: params'],
  [`${VARIANT}score: halves.ha§lf`, 'halves.yaml', 'half: params'],
  [`${VARIANT}score: hal§ves.half`, 'halves.yaml', 'params:'],
  [`${VARIANT}use:\n  halves: { si§ze: 2 }`, 'halves.yaml', 'size: {'],
  [`${VARIANT}pieces:\n  sto§ne: { value: 1 }`, 'base.yaml', 'stone: {'],
  [`${VARIANT}define:\n  ha§lf: 1`, 'halves.yaml', 'half: params'],
  [`${VARIANT}define:\n  half: inher§ited + 1`, 'halves.yaml', 'half: params'],
  [`${VARIANT}define:\n  half: 1\nscore: ha§lf`, 'child.yaml', 'half: 1'],
  [`${VARIANT}score: count(c in cells, §c.moved)`, 'child.yaml', 'c in cells'],
  [`${VARIANT}define:\n  add(a, b): a + §b`, 'child.yaml', 'b): a'],
  [`${CHILD}score: if in_l§ine(a1) then 1 else 0`, 'in-a-row.yaml', 'in_line(cell):'],
])('the definition in %j', async (text, name, start) => {
  const path = resolve('nowhere/child.yaml');
  const [document, offset] = at(text, { path, unsaved: UNSAVED });
  const { file, line, column } = (await definition(document, offset))!;
  const source = file === path ? document.text : (UNSAVED.get(file) ?? readFileSync(file, 'utf8'));
  expect(file.endsWith(name)).toBe(true);
  expect(source.split('\n')[line - 1].slice(column - 1, column - 1 + start.length)).toBe(start);
});

test.each([
  [`${GAME}    do: put(stone, to)\n`, 'put(stone', 'put(sotne'],
  [`${GAME}    do: put(stone, to)\n`, 'choose', 'chose'],
  [`${GAME}    do: put(stone, to)\n`, 'grid', 'gird'],
  [CHILD, 'tic-tac-toe', 'tic-tac-to'],
  [`${CHILD}use:\n  in-a-row: { length: 2 }\n`, 'length', 'lenght'],
  [`${CHILD}voice: { start: 'Here are {seats}.' }\n`, '{seats', '{saets'],
  [`${CHILD}define:\n  in_line(cell): false\n`, 'in_line', 'in_lien'],
  [`${MODULE}  half: params.size / 2\n`, 'params.size', 'params.szie'],
])('a quick fix undoes the slip %#', async (text, right, wrong) => {
  const slipped = text.replace(right, wrong);
  const [fix] = (await diagnose({ text: slipped })).findings.flatMap(({ fixes }) => fixes);
  expect(slipped.slice(0, fix.from) + fix.text + slipped.slice(fix.to)).toBe(text);
});

test("a parent's error is shown at `extends`, with no fix", async () => {
  const unsaved = new Map([[resolve('nowhere/base.yaml'), `${GAME}    do: put(sotne, to)\n`]]);
  const { findings, sources } = await diagnose({ text: VARIANT, path: 'nowhere/child.yaml', unsaved });
  expect(findings).toMatchObject([{ code: 'unknown-name', isElsewhere: true, from: 9, to: 20, fixes: [] }]);
  expect(sources).toContain(resolve('nowhere/base.yaml'));
});

test('a lone module is told of its own slips, and not of names that a game may bring', async () => {
  const { findings } = await diagnose({ text: `${MODULE}  a: 1 &&\n  b: seeds[store]\nendd: {}\n` });
  expect(findings.map(({ code }) => code).sort()).toEqual(['foreign-operator', 'unknown-key']);
});

test('every library module is clean on its own', async () => {
  for (const { path } of bundledModules())
    expect((await diagnose({ path, text: readFileSync(path, 'utf8') })).findings, path).toEqual([]);
});

test.each([
  [GAME, true],
  [`${GAME}\tbad: [`, true],
  [MODULE, true],
  ['extends: chess\npeices: {}\n', true],
  ['# yaml-language-server: $schema=./node_modules/rulewright/schemas/spec.schema.json\nname: X', true],
  ['name: CI\non: push\njobs: {}\n', false],
  ['extends: default\nrules: {}\n', false],
  ['', false],
])('tells our files from other YAML: %#', (text, isOurs) => {
  expect(isRulewright(text)).toBe(isOurs);
});
