import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { load } from '../../../exports/index.js';
import { SPECTATOR } from '../../../exports/runtime.js';
import { simulate } from '../../../exports/referee.js';
import { narrate } from '../../../ui/index.js';
import { after, expectFairGuesses, HIDDEN, randomStates, received } from './table.js';

const SPIES = `
seats: 3
endless: true
topology: { type: tableau }
decks: { pack: { suit: [red, blue], rank: 1..40 } }
zones:
  stock: { holds: pack, shuffled: true, visible: nobody }
  hand: { per: seat, visible: owner }
  brow: { per: seat, visible: others }
  pile: { visible: nobody }
setup:
  do: { for: s in seats, do: ['deal(stock, hand[s], 3)', 'deal(stock, brow[s], 2)'] }
actions:
  admit:
    do: tell(hand[me], suit == red)
  whisper:
    choose: { to: seats - me }
    do: tell(hand[me], rank, to)
  hint:
    choose: { to: seats - me, n: [1, 35] }
    do: tell(brow[to], rank == n)
  bury:
    choose: { card: 'hand[me]' }
    do: ['move(card, pile)', 'deal(stock, hand[me])']
  shed:
    choose: { some: { from: 'brow[me]', size: 1..2 } }
    do: ['move_under(some, stock)', 'deal(stock, brow[me], count(some))']
  mix:
    do: shuffle(brow[me])
`;

describe('clues', async () => {
  const game = await load(SPIES);
  const position =
    'hand[0]=red-1,red-2,blue-3 hand[1]=red-9 hand[2]=red-8 brow[0]=red-5,blue-5 brow[1]=red-35,blue-7 stock=*';
  const start = game.parsePosition(position);
  const cluesFor = (state, viewer, zone) => game.view(state, viewer).clues![zone];

  test('a question is answered for each card, also where the answer is no', () => {
    const state = after(game, start, 'admit');
    expect(cluesFor(state, SPECTATOR, 'hand[0]')).toEqual([
      { suit: ['red'] },
      { suit: ['red'] },
      { suit: ['blue'] },
    ]);
    expect(narrate(game, state, 1).slice(1)).toEqual([
      "2 cards of Player 1's hand have suit red.",
      "1 card of Player 1's hand does not have suit red.",
    ]);
    for (const seed of [1, 2, 3]) {
      const suits = game.determinize(state, 1, seed).zones.hand[0].map((card) => card.split('-')[0]);
      expect(suits).toEqual(['red', 'red', 'blue']);
    }
  });

  test('an attribute may have many values', () => {
    const state = after(game, start, 'hint 1 35');
    const [first, second] = cluesFor(state, 1, 'brow[1]');
    expect([first.rank, second.rank.length, second.rank.includes(35)]).toEqual([[35], 39, false]);
    expect(game.events(state, 1)[1]).toEqual({
      ...{ type: 'clue', seat: 0, card: HIDDEN, zone: 'brow[1]', place: 1 },
      ...{ attribute: 'rank', value: '35', holds: true },
    });
  });

  test('what one seat is told stays with that seat', () => {
    const state = after(game, start, 'whisper 1');
    expect(
      cluesFor(state, 1, 'hand[0]')
        .map(({ rank }) => rank[0])
        .sort(),
    ).toEqual([1, 2, 3]);
    const other = after(game, game.parsePosition(position.replace('blue-3', 'blue-4')), 'whisper 1');
    expect(received(game, other, 2)).toEqual(received(game, state, 2));
    expect(game.determinize(state, 2, 1).clues).toEqual({});
  });

  test('clues are lost with a shuffle, and when a card leaves an unordered hand unseen', () => {
    expect(cluesFor(after(game, start, 'hint 1 35; mix'), 1, 'brow[1]')).toBeUndefined();
    expect(cluesFor(after(game, start, 'admit; mix; mix; bury red-1'), 1, 'hand[0]')).toBeUndefined();
  });

  test('a hand that its holder does not see is chosen from by place', () => {
    const texts = game.actions(start, { playerId: 0 }).map(game.formatAction);
    expect(texts.filter((text) => text.startsWith('shed'))).toEqual([
      'shed brow[0]:1',
      'shed brow[0]:2',
      'shed brow[0]:1,brow[0]:2',
    ]);
    expect(after(game, start, 'shed 2').zones.stock[0]).toBe('blue-5');
  });

  test('states and position strings keep them, and guesses are fair', () => {
    for (const state of [...randomStates(game, 3, 5, 18)].filter((_, i) => i % 6 === 0)) {
      const copies = [JSON.parse(JSON.stringify(state)), game.parsePosition(game.formatPosition(state))];
      for (const copy of copies) expect(game.view(copy, 1).clues).toEqual(game.view(state, 1).clues);
      expectFairGuesses(game, state);
    }
  });

  test('a clue that is untrue is refused', () => {
    expect(() => game.parsePosition('hand[0]=red-1(suit:blue)')).toThrow(/its own among them/);
    expect(() => game.view({ ...start, clues: { 'red-1': { everyone: { suit: ['blue'] } } } }, 0)).toThrow(
      /clues/,
    );
  });
});

test('copies with state of their own are told apart by place', async () => {
  const game = await load(`
seats: 1
endless: true
topology: { type: tableau }
decks: { wolf: { copies: 3 } }
zones: { field: { holds: wolf } }
state: { wounds: { per: card, range: 0..9 } }
actions:
  hit: { choose: { card: field }, do: 'wounds[card] += 1' }
`);
  const start = game.create(['a'], 1);
  const texts = (state) => game.actions(state, { playerId: 0 }).map(game.formatAction);
  expect(texts(start)).toEqual(['hit wolf']);
  expect(texts(after(game, start, 'hit wolf'))).toEqual(['hit wolf', 'hit field:2', 'hit field:3']);
  const state = after(game, start, 'hit wolf; hit field:3');
  expect(Object.values(state.variables.wounds)).toEqual([1, 0, 1]);
  expect(texts(state)).toEqual(['hit wolf', 'hit field:2']);
});

describe('an unseen action', async () => {
  const game = await load(readFileSync('tests/hall/specs/phantom.yaml', 'utf8'));
  const start = game.create(['x', 'o'], 1);

  test('is in nothing that the others get', () => {
    const [plain, tried] = ['b2; a1', 'b2; b2; a1'].map((moves) => after(game, start, moves));
    for (const viewer of [0, SPECTATOR] as const) {
      expect(received(game, tried, viewer)).toEqual(received(game, plain, viewer));
      expect(game.determinize(tried, viewer, 1)).toEqual(game.determinize(plain, viewer, 1));
    }
    expect([tried.round, game.view(tried, 1).round, game.view(tried, 0).round]).toEqual([3, 3, 2]);
    expectFairGuesses(game, tried);
  });

  test('leaves their view as it was, with no event and no line', () => {
    const [before, tried] = ['b2', 'b2; b2'].map((moves) => after(game, start, moves));
    expect(game.view(tried, 0)).toEqual(game.view(before, 0));
    expect([game.events(tried, 0), narrate(game, tried, 0), tried.mover]).toEqual([[], [], 0]);
    expect(game.events(tried, 1).map(({ type }) => type)).toEqual(['action', 'blocked']);
  });

  test('is a leak to the referee if it changes what they see', async () => {
    const text = readFileSync('tests/hall/specs/phantom.yaml', 'utf8').replace(', visible: owner', '');
    const { problems } = await simulate(text, { path: 'phantom.yaml', games: 5 });
    expect(problems.map(({ message }) => message).join()).toMatch(/is unseen, and changes what/);
  });
});

test('a guess leaves a card that was chosen by place where it lies', async () => {
  const game = await load(`
seats: 2
endless: true
topology: { type: tableau }
decks: { pack: { rank: 1..9 } }
zones: { stock: { holds: pack, shuffled: true, visible: nobody }, brow: { per: seat, visible: others } }
setup: { do: { for: s in seats, do: 'deal(stock, brow[s], 3)' } }
actions:
  point:
    choose: { card: 'brow[me]' }
    do: [{ ask: { other: 'brow[me] - card' } }, 'tell([card, other], rank)']
`);
  const state = after(game, game.create(['a', 'b'], 1), 'point 1');
  expect(game.actions(state, { playerId: 0 }).map(({ args }) => args.other)).toEqual([
    'brow[0]:2',
    'brow[0]:3',
  ]);
  expectFairGuesses(game, state);
});
