import { writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { nameOf } from '../../../../compiler/1-parse/sheets/headers.js';
import { analyse, composeSpec, plainGame, printSpec, Reporter } from '../../../../compiler/index.js';
import { packSpec, unpackSpec } from '../../../../hall/server/rules/stored-spec.js';
import { project } from '../compose/project.js';

const gameOf = (deck: string, more = '') => `name: Sheet
seats: 2
topology: { type: tableau }
decks: { market: ${deck} }
zones: { stock: { holds: market }, hand: { per: seat } }
state: { coins: { range: 0..99 } }
end: { done: { when: stuck, draw: true } }
${more || 'actions: { take: { choose: { card: stock }, do: "move(card, hand[me])" } }'}`;

async function read(content: string | Uint8Array, { file = 'cards.csv', keys = '', more = '' } = {}) {
  const path = project({});
  writeFileSync(join(dirname(path), file), content);
  const reporter = new Reporter();
  const { spec } = await composeSpec(gameOf(`{ file: ./${file}, ${keys} }`, more), { path }, reporter);
  const tree = spec && parse(printSpec(spec));
  const problems = reporter.errorsAndWarnings.map(
    (it) => `${basename(it.file)}:${it.line}:${it.column} ${it.code}`,
  );
  return { rows: tree?.decks.market, cards: tree?.cards, problems };
}

test('reads X as 0 under its own label, and a pair of numbers as two columns', async () => {
  const { rows, problems } = await read('name,cost,Power / Toughness\nimp,2,1/3\nbolt,X,\nogre,4,*/4');
  expect(problems).toEqual([]);
  expect(rows).toMatchObject([
    { cost: 2, power: 1, toughness: 3 },
    { cost: { X: 0 } },
    { power: { '*': 0 }, toughness: 4 },
  ]);
});

test('needs no quotes round the brackets and commas of an expression in a cell', async () => {
  const effect =
    'ask: {gift: first(hand[me], 2), way: [up, down]}\nif: way in [up]\nthen: [move(gift, stock), again]';
  const { cards, problems } = await read(`name,effect\nimp,"${effect}"`);
  expect(problems).toEqual([]);
  expect(cards.imp.do).toEqual([
    { ask: { gift: 'first(hand[me], 2)', way: ['up', 'down'] } },
    { if: 'way in [up]', then: ['move(gift, stock)', 'again'] },
  ]);
});

test('gives a face to a row with no name, and reads resources in the plural or as columns', async () => {
  const facesOf = async (csv: string) => {
    const path = project({});
    writeFileSync(join(dirname(path), 'cards.csv'), csv);
    const { present } = await analyse(`${gameOf('{ file: ./cards.csv }')}\nnames: { good: [ruby, coin] }`, {
      path,
    });
    return JSON.stringify(present?.().cards);
  };
  expect(await facesOf('bonus,ruby,coin,points\njade,2,0,1\nopal,1,3,0')).toContain(
    '"cost":"1{ruby} 3{coin}"',
  );
  expect(await facesOf('name,cost\nring,"2 Rubies, 3 coins"')).toContain('"cost":"2{ruby} 3{coin}"');
});

function workbook(sheets: Record<string, (string | number | boolean)[][]>, firstRow = 1) {
  const main = 'http://schemas.openxmlformats.org/spreadsheetml/2006/main';
  const relations = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const cell = (value: string | number | boolean, at: string) =>
    typeof value === 'string'
      ? `<c r="${at}" t="inlineStr"><is><t>${value}</t></is></c>`
      : `<c r="${at}"${typeof value === 'boolean' ? ' t="b"' : ''}><v>${Number(value)}</v></c>`;
  const rowsOf = (rows: (typeof sheets)[string]) =>
    rows.map(
      (row, y) =>
        `<row r="${y + firstRow}">${row.map((value, x) => cell(value, `${'ABCDEFG'[x]}${y + firstRow}`)).join('')}</row>`,
    );
  const names = Object.keys(sheets);
  const files = {
    'xl/workbook.xml': `<workbook xmlns="${main}" xmlns:r="${relations}"><sheets>${names.map((name, i) => `<sheet name="${name}" sheetId="${i + 1}" r:id="r${i}"/>`).join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${names.map((_, i) => `<Relationship Id="r${i}" Type="${relations}/worksheet" Target="worksheets/sheet${i}.xml"/>`).join('')}</Relationships>`,
    ...Object.fromEntries(
      names.map((name, i) => [
        `xl/worksheets/sheet${i}.xml`,
        `<worksheet xmlns="${main}"><sheetData>${rowsOf(sheets[name]).join('')}</sheetData></worksheet>`,
      ]),
    ),
  };
  return zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)])));
}

const CLEAN = "name,copies,cost,type,starter\nPenny,7,0,treasure,yes\nKing's Café,2,4,action - attack,no\n";
const DECK = [
  { named: 'penny', title: 'Penny', copies: 7, cost: 0, type: 'treasure', starter: true },
  {
    named: 'kings_café',
    title: "King's Café",
    copies: 2,
    cost: 4,
    type: [['action', 'attack']],
    starter: false,
  },
];

describe('a sheet as people save it', () => {
  test.each<[string, string | Uint8Array]>([
    ['clean', CLEAN],
    ['a byte order mark and CRLF', `\ufeff${CLEAN.replaceAll('\n', '\r\n')}`],
    ['Windows-1252', Buffer.from(CLEAN, 'latin1')],
    ['UTF-16 with tabs', Buffer.from(`\ufeff${CLEAN.replaceAll(',', '\t')}`, 'utf16le')],
    ['decomposed letters', CLEAN.normalize('NFD')],
    ['a title, empty rows and totals', `Cards,,,,\nVersion,3,,,\n,,,,\n${CLEAN}\n# later,,,,\nTotal,9,,,\n`],
    [
      'semicolons and decimal commas',
      "sep=;\nCard Name;QTY;Cost (gold);Type;Starter?\nPenny;7,00;0,0;Treasure;WAHR\nKing's Café;2x;4 €;Action, Attack;FALSCH",
    ],
    [
      'notes and row numbers',
      '#, Card, Count, Cost, Type, Starter, Notes\n1, Penny, 7, $0, Treasure, TRUE, "dull, but fine"\n2, King\'s Café, 2, +4, Action / Attack, FALSE,',
    ],
  ])('%s', async (_, content) => {
    expect(await read(content)).toEqual({ rows: DECK, problems: [] });
  });

  const ROWS = [
    ['Name', 'Qty', 'Cost', 'Type', 'Starter'],
    ['Penny', 7, 0, 'Treasure', true],
    ["King's Café", 2, 4.000000000000001, 'Action – Attack', false],
  ];

  test('a workbook gives its only sheet of cards, or the one that is named', async () => {
    const file = 'cards.xlsx';
    expect((await read(workbook({ Ideas: [['more dragons']], Set: ROWS }), { file })).rows).toEqual(DECK);
    const two = workbook({ Old: ROWS.slice(0, 2), New: ROWS });
    expect((await read(two, { file })).problems).toEqual(['game.yaml:4:26 unknown-sheet']);
    expect((await read(two, { file, keys: 'sheet: new' })).rows).toEqual(DECK);
  });

  test('a workbook keeps its row numbers, and is refused if it is vast or no workbook', async () => {
    const problemsOf = async (content: string | Uint8Array) =>
      (await read(content, { file: 'cards.xlsx' })).problems;
    expect(await problemsOf(workbook({ Set: [...ROWS, ['Half', 1, 0.5]] }, 4))).toEqual([
      'cards.xlsx:7:3 bad-cell',
    ]);
    expect(await problemsOf(workbook({ Set: ROWS }, 1_000_000))).toEqual(['game.yaml:4:26 bad-sheet']);
    expect(await problemsOf(CLEAN)).toEqual(['game.yaml:4:26 bad-sheet']);
  });
});

test.each([
  ['name,cost\na,1\nb,"1,5"', 'cards.csv:3:2 bad-cell'],
  ['name,cost\na,1\nb,"1,200"', 'cards.csv:3:2 bad-cell'],
  ['name,text,cost\na,"two\nlines",1\nb,,lots\nc,,2', 'cards.csv:3:3 bad-cell'],
  ['name,type\na,x y\nb,#REF!', 'cards.csv:3:2 bad-cell'],
  ['name,qty,cost\na,-,1', 'cards.csv:2:2 bad-cell'],
  ['name,cost,type\n,1,elf', 'cards.csv:2:1 bad-cell'],
  ['name,cost\nOld Boot,1\nold boot,2', 'cards.csv:3:1 bad-cell'],
  ['name,qty,count\na,1,2', 'cards.csv:1:3 bad-column'],
  ['name,text\na,one, two', 'cards.csv:2:3 no-header'],
  ['name,text\na,fine\nb,"never closed\nc,x', 'cards.csv:3:1 bad-sheet'],
  ['name,effect\na,Draw two cards.', 'cards.csv:2:2 bad-cell'],
  ['name,qty\nTreasures,\na,1', 'cards.csv:2:1 row-left-out'],
  ['name,cost', 'cards.csv:1:1 bad-sheet'],
])('%j is reported at %s', async (content, problem) => {
  expect((await read(content)).problems).toEqual([problem]);
});

test.each([
  ['coins += 1', 'coins += 1'],
  ['coins += 1; coins -= 2;', ['coins += 1', 'coins -= 2']],
  [
    'coins += 1\nif: coins > 3\nthen: coins = 0\ncoins += 2',
    ['coins += 1', { if: 'coins > 3', then: 'coins = 0' }, 'coins += 2'],
  ],
  [
    'for: s in seats\ndo:\n  - coins += 1\n  - coins += 2',
    { for: 's in seats', do: ['coins += 1', 'coins += 2'] },
  ],
  [
    '- coins += 1\n- if: coins > 3\n  then: coins = 0',
    ['coins += 1', { if: 'coins > 3', then: 'coins = 0' }],
  ],
  ['{ if: coins > 3, then: coins = 0 }; coins += 1', [{ if: 'coins > 3', then: 'coins = 0' }, 'coins += 1']],
])('the effect %j', async (cell, effects) => {
  const { cards, problems } = await read(`name,effect\nOld Boot,"${cell}"`);
  expect({ cards, problems }).toEqual({ cards: { old_boot: { do: effects } }, problems: [] });
});

test('`columns` renames and leaves out', async () => {
  const keys = 'columns: { Karte: name, Preis: cost, Effect: text, Rate: none }';
  expect((await read('Karte;Preis;Effect;Rate\nBoot;1;Draw a card.;0,5', { keys })).rows).toEqual([
    { named: 'boot', title: 'Boot', cost: 1, text: 'Draw a card.' },
  ]);
});

test('a column that counts members of a named set is kept as amounts', async () => {
  const more = 'names: { resource: [wood, clay] }';
  const { rows } = await read('name,cost,gives\na,"2 Wood, Clay",Wood\nb,0,Clay\nc,wood + wood,', { more });
  expect(rows.map(({ cost }: { cost: string }) => cost)).toEqual(['2 wood, clay', 'free', 'wood + wood']);
  expect(rows[0].gives).toBe('wood');
});

test("`expand` gives a sheet's pictures from the spec's folder", async () => {
  const path = project({ 'data/cards.csv': 'name,art\na,img/a.png\nb,crown' });
  const { spec } = await composeSpec(gameOf('{ file: data/cards.csv }'), { path }, new Reporter());
  expect(parse(printSpec(spec!)).decks.market).toMatchObject([{ art: 'data/img/a.png' }, { art: 'crown' }]);
});

const takes = async (text: string, path?: string) => {
  const { program, reporter } = await analyse(text, { path });
  expect(reporter.diagnostics).toEqual([]);
  const game = plainGame(program!);
  return game.actions(game.create(['a', 'b'], 1), { playerId: 0 }).map(({ args }) => args.card);
};
const taking = (test: string) =>
  `actions: { take: { choose: { card: stock where ${test} }, do: "move(card, hand[me])" } }`;

test('rules read several names as a set, and a blank as nothing', async () => {
  const path = project({
    'cards.csv': 'name,type,cost,set\na,Action,,\nb,"Attack, Action",2,promo\nc,Attack,3,\nd,,1,',
  });
  const deck = '{ file: ./cards.csv, derive: { cheap: cost < 2 and set != promo and attack not in type } }';
  expect(await takes(gameOf(deck, taking('action in it.type')), path)).toEqual(['a', 'b']);
  expect(await takes(gameOf(deck, taking('count(it.type) == 1')), path)).toEqual(['a', 'c']);
  expect(await takes(gameOf(deck, taking('it.cheap')), path)).toEqual(['a', 'd']);
});

test('a title names an inline card, and stays an attribute where the rules read it', async () => {
  expect(await takes(gameOf('[{ title: Old Boot, text: "draw(2)" }, { title: duke, rank: 1 }]'))).toEqual([
    'old_boot',
    'duke',
  ]);
  expect(await takes(gameOf('{ title: duke, cost: 1 }'))).toEqual(['duke-1']);
  const deck = '[{ named: a, title: duke }, { named: b, title: earl }]';
  expect(await takes(gameOf(deck, taking('it.title == earl')))).toEqual(['b']);
});

test("a parent's sheet is found from the parent's folder, is watched, and is stored by the hall", async () => {
  const child = 'extends: ./base/parent.yaml';
  const path = project({
    'game.yaml': child,
    'base/parent.yaml': gameOf('{ file: ../data/cards.csv }'),
    'data/cards.csv': CLEAN,
  });
  const { sources } = await analyse(child, { path });
  expect(sources).toContain(join(dirname(path), 'data/cards.csv'));
  const stored = unpackSpec(packSpec(path, sources, {}));
  writeFileSync(join(dirname(path), 'data/cards.csv'), 'name\nother');
  expect(await takes(stored.text, stored.path)).toEqual(['penny', 'kings_café']);
  stored.remove();
});

test("the hall's stored sheet of a bundled game stands in for the installed one", async () => {
  const path = project({ 'game.yaml': 'extends: court-letters' });
  const { files } = await composeSpec('extends: court-letters', { path }, new Reporter());
  const packed = packSpec(path, files, {});
  const name = 'bundled/cards/court-letters.csv';
  const older = Buffer.from(packed.files[name], 'base64').toString().replace('Sentry,5', 'Sentry,6');
  const stored = unpackSpec({ ...packed, files: { ...packed.files, [name]: btoa(older) } });
  const { spec } = await composeSpec(stored.text, stored, new Reporter());
  expect(printSpec(spec!)).toMatch(/title: Sentry\s+copies: 6/);
  stored.remove();
});

test('wide letters make the same name', () => {
  expect(nameOf('Ｋｉｎｇ＇ｓ　Ｃｏｕｒｔ')).toBe('kings_court');
});
