import { beforeAll, describe, expect, it } from 'vitest';
import { load } from '../../exports/index.js';
import { loadBundled, loadVariant, offered, play, PLAYERS } from './table.js';

describe('position strings', () => {
  it('read an empty hand in each usual form', async () => {
    const game = await loadBundled('minishogi');
    for (const hand of ['', '[]', '[-]'])
      expect(game.formatPosition(game.parsePosition(`4k/5/5/5/K4${hand} w`))).toBe('4k/5/5/5/K4[] w - - 0 1');
  });

  it.each([
    ['4k/5/5/5/K4[P w', /Close them with "\]"/],
    ['4k/5/5/5/K4[X] w', /no known piece/],
    [`4k/5/5/5/K4[${'P'.repeat(100)}] w`, /hand/],
  ])('refuse a bad hand: %#', async (position, message) => {
    const game = await loadBundled('minishogi');
    expect(() => game.parsePosition(position)).toThrow(message);
  });

  it('give a castling right to an inner rook by its file', async () => {
    const game = await loadBundled('chess960');
    const position = '4k3/8/8/8/8/8/8/4K1RR w G - 0 1';
    expect(game.formatPosition(game.parsePosition(position))).toBe(position);
    expect(() => game.parsePosition('4k3/8/8/8/8/8/8/4K1RR w F - 0 1')).toThrow(/letter F in castling/);
  });
});

it('hands back whichever kind a promoted piece first was', async () => {
  const game = await load(
    [
      'extends: crazyhouse',
      'use:',
      '  crowning: { module: promotion, piece: bishop, in: rank(8), to: queen }',
    ].join('\n'),
  );
  const start = game.parsePosition('7r/P1B5/7k/8/8/8/8/4K3[] w - - 0 1');
  for (const [promotion, capture, hand] of [
    ['a7a8q', 'h8a8', '[p]'],
    ['c7d8q', 'h8d8', '[b]'],
  ]) {
    const reread = game.parsePosition(game.formatPosition(play(game, start, [promotion])));
    expect(game.formatPosition(play(game, reread, [capture]))).toContain(hand);
  }
});

it('numbers 960 different arrays, each with its king between the rooks and bishops on both shades', async () => {
  const game = await loadBundled('chess960');
  const arrays = Array.from({ length: 960 }, (_, array) =>
    game.formatPosition(game.create(PLAYERS, 1, undefined, { array })).slice(0, 8),
  );
  expect(new Set(arrays).size).toBe(960);
  expect(arrays.filter((array) => !/r.*k.*r/.test(array) || !/b(..)*b/.test(array))).toEqual([]);
  expect(new Set(arrays.map((array) => [...array].sort().join('')))).toEqual(new Set(['bbknnqrr']));
});

describe('a variant with other pawns', () => {
  let game;
  beforeAll(async () => {
    game = await loadVariant('berolina');
  });

  it('keeps in its position string which pawn can be taken en passant', () => {
    const passed = play(game, game.parsePosition('7k/8/8/8/1p6/8/P7/7K w'), ['a2c4']);
    const taken = play(game, game.parsePosition(game.formatPosition(passed)), ['b4b3']);
    expect(game.formatPosition(taken)).toBe('7k/8/8/8/8/1p6/8/7K w - - 0 2');
  });

  it('may put off promotion until the last rank', () => {
    expect(offered(game, game.parsePosition('8/P7/7P/8/8/8/8/k7 w'))).toEqual([
      'move a7 b8 queen',
      'move h6 g7',
      'move h6 g7 queen',
    ]);
  });
});
