import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { analyse } from '../../../compiler/pipeline.js';
import { plainGame } from '../../../compiler/runnable.js';
import { SPECTATOR, type State } from '../../../runtime/index.js';
import { Replay } from '../../../referee/replay.js';

const { program } = await analyse(`
seats: 3
topology: { type: tableau }
names: { resource: [wood, coin] }
decks: { pack: { rank: 1..9 } }
zones:
  stock: { holds: pack, shuffled: true, visible: nobody }
  hand: { per: seat, visible: owner }
state:
  goods: { per: [seat, resource], range: 0..500, initial: 9, visible: owner }
  is_done: { type: boolean }
define:
  haul(n): if n > 1 then n - 1 else n
  earn(n): gain(haul(n) * coin)
setup:
  do: { for: s in seats, do: 'deal(stock, hand[s], 2)' }
actions:
  peek: { do: 'reveal(top(stock, 3), me)' }
  bury:
    do:
      - ask: { depth: 0..3 }
      - move_into(first(hand[me]), stock, depth)
  offer:
    choose: { partner: rivals }
    visible: owner
    do:
      - ask: { gift: 'hand[partner]' }
        by: partner
      - move(gift, hand[me])
  show:
    do:
      - ask: { accept: [true, false] }
        by: next(me)
        prompt: I hold {hand[me]}.
  search:
    do:
      - let all_three = top(stock, 3)
      - ask: { find: all_three }
      - move(find, hand[me])
  boast: { do: 'emit(boasted, rank = first(hand[me]).rank, who = first(hand[me]).holder)' }
  stop: { do: [earn(200), is_done = true] }
score: goods[me][coin]
end:
  done: { when: is_done, win: highest score }
`);
const game = plainGame(program!);
const SEEDS = [1, 2, 3, 4, 5, 6, 7, 8];

function after(moves: string, from: State = game.create(['Ada', 'Ben', 'Cy'], 1)): State {
  return moves.split('; ').reduce((now, text) => {
    const [seat] = game.view(now, SPECTATOR).waiting;
    return game.resolve(now, { [seat]: game.parseAction(now, seat, text) });
  }, from);
}

const stockOf = (state: State) => state.zones!.stock as string[];

describe('a card put back at a secret depth', () => {
  const [shallow, deep] = [after('peek; bury; depth 0'), after('peek; bury; depth 2')];

  test('looks the same to the others at any depth, also to one that had peeked', () => {
    for (const viewer of [0, 2]) {
      expect(game.view(deep, viewer)).toEqual(game.view(shallow, viewer));
      expect(game.events(deep, viewer)).toEqual(game.events(shallow, viewer));
      expect(game.determinize(deep, viewer, 1)).toEqual(game.determinize(shallow, viewer, 1));
    }
  });

  test('is where its seat put it in every guess of that seat', () => {
    const card = stockOf(shallow).at(-1);
    for (const seed of SEEDS) expect(stockOf(game.determinize(deep, 1, seed)).at(-3)).toBe(card);
  });

  test('leaves the cards that a seat peeked at in the pile, in its guesses', () => {
    const peeked = stockOf(shallow).slice(0, 3);
    for (const seed of SEEDS)
      expect(stockOf(game.determinize(deep, 0, seed))).toEqual(expect.arrayContaining(peeked));
  });
});

test('a guess keeps who is asked, though that was chosen in secret', () => {
  const state = after('offer 2');
  for (const seed of SEEDS) {
    const guess = game.determinize(state, 1, seed);
    const [gift] = game.actions(guess, { playerId: 2 });
    expect((game.resolve(guess, { 2: gift }).zones!.hand as string[][]).map(({ length }) => length)).toEqual([
      3, 2, 1,
    ]);
  }
});

test('a prompt lists a set of cards for those who see them', () => {
  const state = after('show');
  const [hand] = state.zones!.hand as string[][];
  expect(game.view(state, 0).question?.prompt).toBe(`I hold ${hand.join(', ')}.`);
  expect(game.view(state, 1).question?.prompt).toBe('I hold ?, ?.');
});

test('only the seat that searches a hidden pile sees its cards', () => {
  const state = after('search');
  expect(game.view(state, 0).zones!.stock).toEqual(stockOf(state));
  expect(game.view(state, 1).zones!.stock).toEqual(stockOf(state).map(() => ({ hidden: true })));
});

test('secret holdings change with no event, and a guess finds those that the final scores show', () => {
  const state = after('stop');
  expect(game.events(state, 1).map(({ type }) => type)).toEqual(['action', 'end']);
  for (const seed of SEEDS.slice(0, 3))
    expect(game.view(game.determinize(state, SPECTATOR, seed), 0).outcome?.scores).toEqual([208, 9, 9]);
});

test('an event tells of a card to those who see the card', () => {
  const state = after('boast');
  const [[card]] = state.zones!.hand as string[][];
  expect(game.events(state, 0)[1]).toMatchObject({ rank: Number(card), who: 0 });
  expect(game.events(state, 1)[1]).toMatchObject({ rank: { hidden: true }, who: { hidden: true } });
});

test('a guess keeps which cards have reacted', async () => {
  const path = join(import.meta.dirname, '../../specs/unbundled/short-fuse.yaml');
  const fuse = plainGame((await analyse(readFileSync(path, 'utf8'), { path })).program!);
  const replay = new Replay(fuse, {
    position: 'hand[0]=duck,peek hand[1]=veto discards=favour,snips stock=*',
  });
  for (const move of ['play duck', 'react veto']) replay.play(move);
  const pausedIn = (state: State) => /paused=\S+/.exec(fuse.formatPosition(state))![0].replace(/#\d+/g, '');
  for (const seed of SEEDS)
    expect(pausedIn(fuse.determinize(replay.state, 0, seed))).toBe(pausedIn(replay.state));
});
