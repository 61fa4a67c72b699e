import { expect, test } from 'vitest';
import {
  complete,
  definition,
  diagnose,
  hover,
} from '../../../integrations/language-server/service/index.js';
import { at, CARDS, CHILD, GAME, MODULE } from './typing.js';

const namesAt = async (text: string): Promise<string[]> =>
  (await complete(...at(text))).items.map(({ name }) => name);

test.each([
  ['an empty file', '§', ['extends', 'seats'], []],
  ['a half-typed key', `${GAME}    d§\n    ensure: true\n`, ['do', 'priority'], ['choose', 'ensure']],
  ['a parent', 'extends: tic-t§', ['tic-tac-toe'], ['promotion']],
  ['a module', `${CHILD}use:\n  §`, ['promotion', 'en-passant'], ['chess']],
  ['its parameters', `${CHILD}use:\n  promotion:\n    §`, ['piece', 'forced_in'], ['length']],
  ['a module under another key', `${CHILD}use:\n  x: { module: in-a-row, § }`, ['length'], ['module']],
  ['a type of topology', 'topology:\n  type: §', ['grid', 'hexagonal-trisection'], []],
  ['its keys, in an open map', 'topology: { type: hex, §', ['radius'], ['wrap', 'type']],
  ["the keys of the parent's type", `${CHILD}topology:\n  §`, ['wrap'], ['radius']],
  ['listed values', `${CHILD}topology: { wrap: § }`, ['files', 'both'], []],
  ['inherited entries', `${CHILD}end:\n  §`, ['in_a_row', 'full'], []],
  ["a ray's keys", `${GAME}define:\n  hop: { slide: north, § }`, ['max', 'to'], ['then']],
  ['events', `${GAME}on:\n  §`, ['capture', 'turn_end'], []],
  ['an open call', `${GAME}    do: put(§`, ['stone', 'to', 'tally', 'b2', 'north'], ['goal']],
  ['a condition', `${GAME}    if: §`, ['to', 'count', 'not'], ['put']],
  ['a loop in an open quote', `${GAME}    if: "any(c in cells, §`, ['c', 'to'], []],
  ['an unfinished `if`', `${GAME}    if: if any(c in cells, §`, ['c'], []],
  ['a list of effects', `${GAME}    do:\n      - let x = 3\n      - §\n`, ['x', 'put', 'for'], []],
  ['before a `let`', `${GAME}    do:\n      - tally = §\n      - let x = 3\n`, ['to'], ['x']],
  ["an event's fields", `${GAME}on:\n  capture: tally = §`, ['victim', 'at'], ['to']],
  ['a path', `${GAME}define:\n  leg:\n    path: orthogonal [empty] §`, ['veer', 'diagonal'], ['tally']],
  ['the names of cards', `${CARDS}  §`, ['grey_wolf', 'fox'], ['stock']],
  ["a card's zones", `${CARDS}  fox:\n    in: §`, ['field'], ['fox']],
  ["a card's events", `${CARDS}  fox:\n    in: field\n    on:\n      §`, ['enters', 'turn_end'], ['price']],
  [
    'what it may forestall',
    `${CARDS}  fox:\n    in: field\n    before:\n      §`,
    ['price', 'play'],
    ['enters'],
  ],
  [
    'an answer',
    `${CARDS}  fox:\n    - ask: { prey: stock }\n    - move(§`,
    ['prey', 'this', 'grey_wolf'],
    [],
  ],
  ['a lone module', `${MODULE}  twice(x): x + §`, ['x', 'size', 'count'], ['any_piece']],
  ['a slip elsewhere', `bot: [\n${GAME}    if: §\nscore: { a\n`, ['to', 'tally'], []],
  ['a game with no board yet', 'seats: 2\nstate:\n  n: { range: 0..3 }\nscore: §', ['n', 'count'], []],
])('completes %s', async (_, text, wanted, unwanted) => {
  const names = await namesAt(text);
  expect(names).toEqual(expect.arrayContaining(wanted));
  expect(names.filter((name) => unwanted.includes(name))).toEqual([]);
});

test.each([
  [
    `${GAME}    if: >\n      true and\n      to.§\n`,
    ['file', 'kind', 'moved', 'own_file', 'own_rank', 'own_shade', 'owner', 'rank', 'shade'],
  ],
  [`${GAME}    if: me.§`, ['index']],
  [`${GAME}    if: options.§`, ['goal']],
  [`${GAME}score: last.§`, ['action', 'to']],
  [`${CHILD}score: in_a_row.§`, ['along', 'full', 'has_line', 'in_a_row', 'in_line', 'is_local', 'length']],
  [`${MODULE}  half: params.§`, ['size']],
  [`${GAME}    refuse: Not §`, []],
  [`${GAME}# a §`, []],
])('offers exactly what fits: %#', async (text, wanted) => {
  expect((await namesAt(text)).sort()).toEqual(wanted);
});

test('the wanted type comes first, and the whole word is replaced', async () => {
  const [document, offset] = at(`\ufeff${GAME}    do: put(st§n, to)\n`.replaceAll('\n', '\r\n'));
  const { items, from, to } = await complete(document, offset);
  expect(items[0]).toMatchObject({ name: 'stone', sort: 'piece', about: 'A flat pebble.' });
  expect(document.text.slice(from, to)).toBe('stn');
});

test('a spec can be typed from its first letter to its last', async () => {
  const whole = `${GAME}    do:\n      - if: any(c in friend, c.moved)\n        then: "put(stone, to)"\n`;
  let answers = 0;
  for (let length = 0; length <= whole.length; length += 7) {
    const document = { text: whole.slice(0, length) };
    await Promise.all([diagnose(document), hover(document, length), definition(document, length)]);
    const { items, from, to } = await complete(document, length);
    expect([from <= length, to]).toEqual([true, length]);
    if (items.length > 0) answers++;
  }
  expect(answers).toBeGreaterThan(20);
});
