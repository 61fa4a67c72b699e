import { expect, test } from 'vitest';
import { sceneOf } from '../../../ui/index.js';
import { groupsWith, presented } from '../../ui/scene/helpers.js';
import { gameOf, start, textOf } from './support.js';

const dealing = (state: object, more: object = {}): object => ({ state, actions: { pass: {} }, ...more });
const sorted = (record: unknown): unknown[] => Object.values(record as object).sort();
const SEEDS = Array.from({ length: 40 }, (_, seed) => seed);

const ISLAND = dealing(
  {
    land: { per: 'cell', dealt: { forest: 2, desert: 1, hills: 1 } },
    number: { per: 'cell', dealt: '2..4', to: 'cells where land[it] != desert' },
  },
  { topology: { type: 'grid', rows: 2, cols: 2 } },
);

test('every deal holds the bag, and every order comes up', async () => {
  const game = await gameOf(ISLAND);
  const deals = Array.from(
    { length: 150 },
    (_, seed) => start(game, seed).variables as Record<string, Record<string, unknown>>,
  );
  for (const { land, number } of deals) {
    expect(sorted(land)).toEqual(['desert', 'forest', 'forest', 'hills']);
    expect(sorted(number)).toEqual([0, 2, 3, 4]);
    expect(land[Object.keys(number).find((cell) => number[cell] === 0)!]).toBe('desert');
  }
  expect(new Set(deals.map(({ land }) => JSON.stringify(land))).size).toBe(12);
  expect(game.parsePosition(game.formatPosition(start(game))).variables).toEqual(start(game).variables);
});

test('a short bag leaves entries at their first value, and `until` deals again', async () => {
  const until = 'not any(c in cells where land[it] == isle, any(n in neighbours(c), land[n] == isle))';
  const game = await gameOf(dealing({ land: { per: 'cell', initial: 'sea', dealt: { isle: 3 }, until } }));
  for (const seed of SEEDS) {
    const entries = Object.entries(start(game, seed).variables.land as object);
    const isles = entries
      .filter(([, land]) => land !== 'sea')
      .map(([cell]) => [cell.charCodeAt(0), Number(cell[1])]);
    expect(isles).toHaveLength(3);
    for (const [x, y] of isles)
      expect(isles.filter(([a, b]) => Math.abs(a - x) + Math.abs(b - y) === 1)).toEqual([]);
  }
});

test('a guess at a secret bag keeps its counts', async () => {
  const game = await gameOf(
    dealing({
      mine: { per: 'cell', dealt: { true: 5 }, visible: 'cell.rank == 1' },
      role: { per: 'seat', dealt: ['spy', 'guard'], visible: 'owner' },
    }),
  );
  const state = start(game);
  const guesses = SEEDS.map((seed) => game.determinize(state, 0, seed).variables);
  for (const { mine, role } of guesses)
    expect([sorted(mine), role]).toEqual([sorted(state.variables.mine), state.variables.role]);
  expect(new Set(guesses.map(({ mine }) => JSON.stringify(mine))).size).toBeGreaterThan(20);
});

test('terrain and tokens are drawn and spoken', async () => {
  const { game, presentation, start: opening } = await presented(textOf(ISLAND));
  const { items } = sceneOf(presentation, game.view(opening(), 0));
  expect(
    groupsWith(items, 'token')
      .map(({ data }) => data?.token)
      .sort(),
  ).toEqual(['2', '3', '4']);
  expect(
    groupsWith(items, 'cell').filter(({ label }) => /land forest, number \d/.test(label ?? '')),
  ).toHaveLength(2);
  expect(presentation.variables[0].faces?.map(({ art }) => art)).toEqual(['tree', 'dunes', 'bricks']);
});

test.each([
  [{ per: 'cell', range: '0..3', dealt: [1, 7] }, 'cannot hold 7'],
  [{ per: 'cell', values: ['a'], dealt: ['a', 'b'] }, 'Use one of: a'],
  [{ per: ['cell', 'seat'], dealt: [1] }, 'along one axis'],
  [{ per: 'cell', range: '0..3', to: 'edge' }, '"dealt" and "per"'],
  [{ per: 'cell', dealt: { a: 1e6 } }, 'size of a bag'],
])('a mistake in %o gets its mend', (land, words) =>
  expect(gameOf(dealing({ land }))).rejects.toThrow(words),
);
