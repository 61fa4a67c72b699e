import { beforeAll, describe, expect, test } from 'vitest';
import { load, SPECTATOR, type Game, type State } from '../../../exports/index.js';
import { after, expectFairGuesses, HIDDEN, randomStates } from './table.js';

const SPEC = `
seats: 3
topology: { type: tableau }
decks:
  pack: { rank: 1..5, copies: 2 }
zones:
  stock: { holds: pack, shuffled: true, visible: nobody }
  hand: { per: seat, visible: owner }
  crib: { ordered: false, visible: nobody }
  table: {}
state:
  favourite: { per: seat, type: card, visible: owner }
setup:
  do:
    for: s in seats
    do: deal(stock, hand[s], 2)
actions:
  wait: {}
  draw:
    if: any(stock)
    do: deal(stock, hand[me])
  peek:
    do: reveal(top(stock) where true, me)
  flip:
    if: any(stock) and not top(stock).face_up
    do: turn_up(top(stock))
  cover:
    do: conceal(stock)
  mix:
    do: shuffle(stock)
  burn:
    if: any(stock)
    do: remove(top(stock))
  give:
    choose: { card: "hand[me]" }
    do:
      - move(card, hand[next(me)])
      - reveal(card, me)
  bury:
    choose: { card: "hand[me]" }
    do: move(card, crib)
  bury_all:
    do: move(hand[me], crib)
  play:
    choose: { card: "hand[me]" }
    do:
      - move(card, table)
      - favourite[me] = card
`;

type Zones = Record<string, unknown[]>;

let game: Game;
beforeAll(async () => {
  game = await load(SPEC);
});

const START = 'stock=5,4,3 hand[0]=1,2 hand[1]=2#2,5#2 hand[2]=1#2,3#2 table=4#2';
const play = (moves: string, position = START): State => after(game, game.parsePosition(position), moves);
const zonesFor = (moves: string, viewer: number | typeof SPECTATOR): Zones =>
  game.view(play(moves), viewer).zones as Zones;

describe('a card that a seat was shown', () => {
  test('stays known to that seat alone, also once another draws it', () => {
    expect(zonesFor('peek', 0).stock).toEqual([HIDDEN, HIDDEN, '3']);
    expect(zonesFor('peek', 1).stock).toEqual([HIDDEN, HIDDEN, HIDDEN]);
    expect(zonesFor('peek; draw', 0).hand[1]).toEqual(['3', HIDDEN, HIDDEN]);
    expect(zonesFor('peek; draw', 2).hand[1]).toEqual([HIDDEN, HIDDEN, HIDDEN]);
  });

  test('is forgotten in a shuffle', () => {
    expect(play('peek; flip; mix').marks).toEqual({});
    expect(zonesFor('peek; flip; mix', 0).stock).toEqual([HIDDEN, HIDDEN, HIDDEN]);
  });

  test('is lost track of when any card leaves that hand unseen', () => {
    const [known, other] = ['give 1; bury 1', 'give 1; bury 5'].map((moves) => play(moves));
    expect(game.view(known, 0)).toEqual(game.view(other, 0));
    expect(game.events(known, 0)).toEqual(game.events(other, 0));
    expect(zonesFor('give 1; bury 5', 0).hand[1]).toEqual([HIDDEN, HIDDEN]);
  });

  test('stays known when another card is played openly, or the whole hand moves', () => {
    expect(zonesFor('give 1; play 5', 0).hand[1]).toEqual(['1', HIDDEN]);
    expect(zonesFor('give 1; bury_all', 0).crib).toEqual(['1', HIDDEN, HIDDEN]);
  });

  test('is taken to be the copy that is played, whichever it was', () => {
    for (const position of [START, START.replace('1,2', '1,2#2').replace('=2#2', '=2')])
      expect((game.view(play('give 2; play 2', position), 0).zones as Zones).hand[1]).toEqual([
        HIDDEN,
        HIDDEN,
      ]);
  });
});

test('a card that is turned up is seen by all until it is concealed', () => {
  expect(game.view(play('flip'), SPECTATOR)).toMatchObject({
    zones: { stock: [HIDDEN, HIDDEN, '3'] },
    faceUp: { stock: [2] },
  });
  expect(zonesFor('flip; draw; wait; wait; bury 5', 0).hand[1]).toEqual(['3', HIDDEN]);
  expect(zonesFor('flip; cover', 0).stock).toEqual([HIDDEN, HIDDEN, HIDDEN]);
});

test('marks are part of states and of position strings', () => {
  const state = play('burn; peek; flip; give 1');
  const text = game.formatPosition(state);
  expect(text).toContain('stock=5,4^@1 hand[seat_0]=2 hand[seat_1]=1@0,2#2,5#2');
  expect(text).toContain('removed=3');
  expect(state.marks).toEqual({
    1: { knownTo: [0] },
    3: { goneUnseen: true },
    4: { faceUp: true, knownTo: [1] },
  });
  expect(game.parsePosition(text).marks).toEqual(state.marks);
  expect(game.formatPosition(structuredClone(state))).toBe(text);
  expect(() => game.parsePosition('stock=5@3')).toThrow(/a seat from 0 to 2/);
  expect(() => game.view({ ...state, marks: { 9: { faceUp: true } } }, 0)).toThrow(/marks have "9"/);
});

describe('determinize', () => {
  const guessedAt = (state: State, place: number): Set<string> =>
    new Set(
      Array.from(
        { length: 20 },
        (_, seed) => (game.determinize(state, 0, seed).zones.stock as string[])[place][0],
      ),
    );

  test('keeps a card that was peeked at in its place', () => {
    expect(guessedAt(play('peek'), 2)).toEqual(new Set(['3']));
  });

  test('deals again a card that left the game unseen, and none that was seen to leave', () => {
    const position = 'stock=5,4 hand[0]=1';
    expect(guessedAt(play('burn', position), 0)).toEqual(new Set(['4', '5']));
    expect(guessedAt(play('peek; burn', position), 0)).toEqual(new Set(['5']));
  });

  test('does not depend on which copies lie in sight', () => {
    const [one, other] = ['stock=1#2,2 hand[0]=1', 'stock=2,1 hand[0]=1#2'].map((text) =>
      game.parsePosition(text),
    );
    expect(game.determinize(one, 0, 1)).toEqual(game.determinize(other, 0, 1));
  });

  test('is fair all through random games', () => {
    for (const seed of [1, 2])
      for (const state of randomStates(game, 3, seed, 25)) expectFairGuesses(game, state);
  });
});
