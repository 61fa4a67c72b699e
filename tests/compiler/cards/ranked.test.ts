// Actions whose arguments do not fit in 31 bits. The counts are worked out by hand.
import { describe, expect, test } from 'vitest';
import { analyse } from '../../../compiler/pipeline.js';
import { plainGame, runnable } from '../../../compiler/runnable.js';
import { createBot } from '../../../bots/index.js';
import { after, expectFairGuesses, HIDDEN, randomStates } from './table.js';

const CARDS = `
seats: 2
endless: true
topology: { type: tableau }
decks: { pack: { face: [penny, croft, mill], copies: 100 } }
zones:
  stock: { holds: pack, shuffled: true, visible: nobody }
  hand: { per: seat, visible: owner }
  market: {}
setup:
  do: ['deal(stock, market, 4)', { for: s in seats, do: 'deal(stock, hand[s], 5)' }]
phases:
  alone:
    actions:
      sift:
        choose:
          some: { from: 'hand[me]', size: any }
        do: ['move(some, stock)', shuffle(stock), 'deal(stock, hand[me], count(some))']
      give:
        choose:
          some: { from: 'hand[me]', size: 2, optional: true }
          other: { from: 'hand[me] - some', size: 1..2, if: any(some) }
        if: not any(c in other, c.face == mill)
        do: ['move(some, hand[rival])', 'move(other, market)']
        ensure: any(hand[me])
  together:
    turn: all
    actions:
      take:
        choose:
          some: { from: market, size: any }
        do: move(some, hand[me])
`;

const BOARD = `
seats: 2
endless: true
topology: { type: grid, rows: 19, cols: 19 }
pieces: { man: { symbol: M, moves: { step: orthogonal } } }
setup: { do: 'put(man, a1)' }
state: { total: { range: -2000000000..2000000000 } }
actions:
  move:
    choose: { x: neighbours(to), y: neighbours(x), z: neighbours(y) }
  trace:
    choose: { a: cells, b: cells, c: cells, d: cells, n: '[-5, 1000000000]' }
    if: a == j10 and b in neighbours(a) and c in neighbours(b) - a and d == c
    do: total = n
`;

describe.each([
  ['plain evaluator', plainGame],
  ['generated engine', runnable],
])('on the %s', (_, make) => {
  const load = async (text) => make((await analyse(text, {})).program);
  const [cards, board] = [load(CARDS), load(BOARD)];
  const texts = (game, state, name) =>
    game
      .actions(state, { playerId: 0 })
      .filter((action) => action.name === name)
      .map(game.formatAction);

  test('any number of cards may be chosen, and copies are one choice', async () => {
    const game = await cards;
    const state = game.parsePosition('hand[0]=penny,penny,croft stock=*');
    expect(texts(game, state, 'sift')).toEqual(
      ['none', 'penny', 'croft', 'penny,penny', 'penny,croft', 'penny,penny,croft'].map(
        (some) => `sift ${some}`,
      ),
    );
    const large = game.parsePosition(`hand[0]=${'penny,croft,mill,'.repeat(9).slice(0, -1)} stock=*`);
    expect(texts(game, large, 'sift')).toHaveLength(1000);
    const sifted = after(game, state, 'sift croft,penny');
    expect(game.events(sifted, 0)[0].args).toEqual({ some: ['penny', 'croft'] });
    expect(game.events(sifted, 1)[0].args).toEqual({ some: HIDDEN });
  });

  test('a later argument, a condition and an ensure read a subset', async () => {
    const game = await cards;
    const state = game.parsePosition('hand[0]=penny,penny,croft,mill stock=*');
    expect(texts(game, state, 'give').sort()).toEqual([
      'give',
      'give croft,mill penny',
      'give penny,croft penny',
      'give penny,mill croft',
      'give penny,mill penny',
      'give penny,penny croft',
    ]);
    expect(after(game, state, 'give penny,mill croft').zones.market).toEqual(['croft']);
  });

  test('a move keeps its meaning when an earlier seat changes what is on offer', async () => {
    const game = await cards;
    const state = game.parsePosition('phase=together market=penny,croft,mill');
    const take = (...some) => ({ name: 'take', args: { some } });
    const hands = (first, second) => game.resolve(state, { 0: first, 1: second }).zones.hand;
    expect(hands(take('penny'), take('croft'))).toEqual([['penny'], ['croft']]);
    expect(hands(take('penny'), take('penny', 'mill'))).toEqual([['penny'], []]);
  });

  test('guesses and bots work through it', async () => {
    const game = await cards;
    const states = [...randomStates(game, 2, 3, 4)];
    expectFairGuesses(game, states[4]);
    const action = createBot(game, 'greedy').choose(states[0], 0, 1);
    expect(game.validate(states[0], 0, action)).toBeNull();
  });

  test('four cells of a large board and a large number are one action', async () => {
    const game = await board;
    const state = game.create(['a', 'b'], 1);
    expect(texts(game, state, 'trace')).toHaveLength(4 * 3 * 2);
    expect(after(game, state, 'trace j10 j11 k11 k11 1000000000').variables.total).toBe(1e9);
    expect(texts(game, state, 'move')).toContain('move a1 a2 a3 b3 c3');
    expect(after(game, state, 'move a1 b1 b2 b3 a3').board.b1).toMatchObject({ kind: 'man' });
  });
});
