import { beforeAll, expect, test } from 'vitest';
import { load, type Game, type State } from '../../../exports/index.js';
import { binomial, subsetCode, subsetMembers } from '../../../runtime/api/subsets.js';
import { after, HIDDEN } from './table.js';

const SPEC = `
seats: 2
topology: { type: tableau }
decks:
  pack: { rank: 1..30, copies: 2 }
zones:
  stock: { holds: pack, visible: nobody }
  hand: { per: seat, visible: owner }
  crib: { visible: nobody }
  table: {}
state:
  total: { range: -99..99 }
phases:
  hand:
    actions:
      discard:
        choose:
          cards: { from: "hand[me]", size: 0..2 }
        do: move(cards, crib)
      lay:
        choose:
          cards: { from: "hand[me]", size: 3 }
        if: sum(c in cards, c.rank) <= 6
        do: move(cards, table)
      add:
        choose:
          numbers: { from: -1..2, size: [1, 3] }
        do: total = sum(numbers)
  flood:
    actions:
      take:
        choose:
          cards: { from: stock, size: 4 }
`;

let game: Game;
beforeAll(async () => {
  game = await load(SPEC);
});

const start = (): State => game.parsePosition('hand[0]=1,2,2,30');
const offered = (name: string): string[] =>
  game
    .actions(start(), { playerId: 0 })
    .filter((action) => action.name === name)
    .map(game.formatAction);

test('the numbering lists each subset once', () => {
  const all = Array.from({ length: 2 ** 6 }, (_, code) => subsetMembers(6, code).join());
  expect(new Set(all).size).toBe(64);
  expect([all[0], all[1], all[7], all[63]]).toEqual(['', '0', '0,1', '0,1,2,3,4,5']);
  expect(subsetCode(52, subsetMembers(52, 1234567))).toBe(1234567);
  expect(binomial(52, 5)).toBe(2598960);
});

test('copies of a card are one choice, and a condition reads the subset', () => {
  expect(offered('discard').map((text) => text.split(' ')[1])).toEqual([
    'none',
    '1',
    '2',
    '30',
    '1,2',
    '2,2',
    '1,30',
    '2,30',
  ]);
  expect(offered('lay')).toEqual(['lay 1,2,2']);
  expect(game.positionOf(start()).perft(1)).toBe(8 + 1 + 4 + 4);
});

test('the order of actions does not show which copies a hand holds', () => {
  const holding = (hand: string[]): unknown => {
    const state = { ...start(), zones: { hand: [hand, []] } };
    return game.actions(state, { playerId: 0 });
  };
  expect(holding(['1#2', '2#2', '3'])).toEqual(holding(['1', '2', '3#2']));
});

test('numbers can be chosen too', () => {
  expect(after(game, start(), 'add -1,1,2').variables.total).toBe(2);
});

test('a subset may be given in any order, as text or as a list', () => {
  for (const text of ['lay 2,1,2', 'lay 2 2 1', '2, 1, 2'])
    expect(game.parseAction(start(), 0, text)).toEqual({
      name: 'lay',
      args: { cards: ['1', '2', '2'] },
    });
  const lay = (cards: unknown): string | null =>
    game.validate(start(), 0, { name: 'lay', args: { cards } } as never);
  expect(lay(['2', '2', '1'])).toBeNull();
  expect(lay(['2', '1', '1'])).toMatch(/cannot play/);
  expect(lay('1')).toBe('The argument cards of lay is a list.');
});

test('a subset is as secret as its cards', () => {
  const argsFor = (text: string): unknown => game.events(after(game, start(), text), 1)[0].args;
  expect(argsFor('discard 1,30')).toEqual({ cards: HIDDEN });
  expect(argsFor('lay 1,2,2')).toEqual({ cards: ['1', '2', '2'] });
});

test('too many combinations to list is an error with its line', async () => {
  const flooded = await load(SPEC.replace('size: 4', 'size: 13'));
  const stock = Array.from({ length: 60 }, (_, i) => 1 + (i % 30));
  expect(() => flooded.parsePosition(`phase=flood stock=${stock.join()}`)).toThrow(
    /over 300000 combinations to list.*actions\.take\.choose\.cards \(.*:33\)/s,
  );
});
