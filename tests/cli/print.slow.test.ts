import { existsSync, readFileSync } from 'node:fs';
import { beforeAll, expect, test } from 'vitest';
import { setup } from './build-package.js';
import { workspace } from './workspace.js';

beforeAll(setup);

const GAME = `name: Tolls
seats: 2
topology: { type: tableau }
decks: { market: { file: ./cards.csv } }
zones: { stock: { holds: market }, hand: { per: seat } }
actions: { take: { choose: { card: stock }, do: 'move(card, hand[me])' } }
end: { done: { when: stuck, draw: true } }`;

test('a kit, and then only what changed', () => {
  const space = workspace({
    'tolls.yaml': GAME,
    'cards.csv': 'name,qty,cost\nPenny,7,0\nBridge,2,3\nBoot,1,0',
  });
  const print = (...args: string[]) =>
    JSON.parse(space.rulewright('print', 'tolls.yaml', '--json', ...args).stdout);
  expect(print('--paper', 'letter').pages).toHaveLength(5);
  expect(readFileSync(space.path('tolls.pdf'), 'latin1').match(/\/MediaBox \[0 0 612 792\]/g)).toHaveLength(
    5,
  );
  space.write({ 'cards.csv': 'name,qty,cost\nPenny,9,0\nBridge,2,4\nFerry,1,2' });
  const { cards, removed, pages } = print('--since', 'tolls.pdf');
  expect({ cards, removed }).toEqual({
    cards: { penny: 2, bridge: 2, ferry: 1 },
    removed: { bridge: 2, boot: 1 },
  });
  expect(pages).toHaveLength(2);
  expect(print('--since', 'tolls-changes.pdf', '--out', 'more.pdf')).toMatchObject({ file: null, pages: [] });
});

test("another program's PDF is kept, and a character that no font has is named", () => {
  const space = workspace({
    'tolls.yaml': GAME,
    'cards.csv': 'name,text\nRune,\u{13460}',
    'mine.pdf': '%PDF-1.4 mine',
  });
  expect(space.rulewright('print', 'tolls.yaml', '--out', 'mine.pdf').stderr).toContain('foreign-file');
  expect(space.rulewright('print', 'tolls.yaml').stderr).toMatch(/missing-font.*U\+13460/);
  expect(existsSync(space.path('tolls.pdf'))).toBe(false);
});

test('a board game has its board in parts, tokens and rules', () => {
  const { pages } = JSON.parse(
    workspace().rulewright('print', 'tic-tac-toe', '--cell', '90', '--json').stdout,
  );
  expect(pages.filter((label: string) => label.includes('board'))).toHaveLength(4);
  expect(pages.slice(-2).join()).toMatch(/tokens.*rules/);
});

test('sheets for Tabletop Simulator keep within its limits', () => {
  const rows = Array.from({ length: 70 }, (_, i) => `Kind ${i},${i === 0 ? 3 : 1}`);
  const space = workspace({ 'tolls.yaml': GAME, 'cards.csv': ['name,qty', ...rows].join('\n') });
  expect(space.rulewright('print', 'tolls.yaml', '--tabletop', 'tts').status).toBe(0);
  const [deck] = JSON.parse(space.read('tts/tolls.json')).ObjectStates;
  expect(deck.DeckIDs).toEqual([100, 100, ...Array.from({ length: 69 }, (_, i) => 100 + i), 200]);
  expect(deck.CustomDeck).toMatchObject({
    1: { NumWidth: 10, NumHeight: 7 },
    2: { NumWidth: 2, NumHeight: 2 },
  });
  const png = readFileSync(new URL(deck.CustomDeck[1].FaceURL));
  expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([4090, 3997]);
});
