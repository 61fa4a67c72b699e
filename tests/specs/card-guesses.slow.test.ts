import { describe, expect, it } from 'vitest';
import { expectFairGuesses, HIDDEN, randomStates } from '../compiler/cards/table.js';
import { loadBundled, play } from './table.js';

const SEEDS = [...Array(40).keys()];

it.each([
  ['kuhn-poker', 2],
  ['hearts', 4],
  ['crazy-eights', 3],
  ['block-dominoes', 3],
  ['klondike', 1],
  ['mahjong', 4],
  ['dark-chess', 2],
])('determinize is fair all through random games of %s', async (id, seats) => {
  const game = await loadBundled(id);

  for (const state of randomStates(game, seats, 1, 64)) expectFairGuesses(game, state);
});

describe('in Hearts', () => {
  it('passed cards stay in the hand that they went to', async () => {
    const game = await loadBundled('hearts');
    const states = [...randomStates(game, 4, 1, 12)];
    const [passed] = states[3].zones.passed as string[][];
    expect((game.view(states[12], 0).zones.hand as unknown[][])[1].slice(0, 4)).toEqual([...passed, HIDDEN]);
    for (const seed of SEEDS)
      expect((game.determinize(states[12], 0, seed).zones.hand as string[][])[1]).toEqual(
        expect.arrayContaining(passed),
      );
  });

  it('a seat that did not follow suit is dealt none of it', async () => {
    const game = await loadBundled('hearts');
    const start = game.parsePosition(
      'south phase=tricks hand[0]=2D,3D hand[1]=2S,3S hand[2]=4D,5D hand[3]=6D,4S taken[0]=*',
    );
    const state = play(game, start, ['2D', '2S']);
    const held = SEEDS.map((seed) => (game.determinize(state, 0, seed).zones.hand as string[][])[1][0]);
    expect(new Set(held)).toEqual(new Set(['3S', '4S']));
  });
});

describe('in dark chess', () => {
  it('a seat sees its pieces and where they can move', async () => {
    const game = await loadBundled('dark-chess');
    const { board } = game.view(game.parsePosition('7k/8/8/2pp4/3P4/8/6P1/K7 w - - 0 1'), 0);
    const seen = Object.keys(board).filter((cell) => board[cell]?.hidden !== true);
    expect(seen.sort()).toEqual(['a1', 'a2', 'b1', 'b2', 'c5', 'd4', 'g2', 'g3', 'g4']);
  });

  it('a promotion out of sight does not show in a guess', async () => {
    const game = await loadBundled('dark-chess');
    const start = game.parsePosition('7k/8/8/8/8/8/6p1/K7 w - - 0 1');
    const [promoted, waited] = ['g2g1n', 'h8h7'].map((move) => play(game, start, ['a1a2', move]));
    expect(game.determinize(promoted, 0, 1)).toEqual(game.determinize(waited, 0, 1));
  });
});
