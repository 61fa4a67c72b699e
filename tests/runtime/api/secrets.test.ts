import { describe, expect, it } from 'vitest';
import { internalsOf } from '../../../runtime/api/internals.js';
import { SPECTATOR, type State, type Viewer } from '../../../exports/runtime.js';
import { auction } from '../fixtures/auction.js';
import { play, randomGame, viaJson } from '../fixtures/base.js';
import { skirmish } from '../fixtures/skirmish.js';

const game = auction();
const HIDDEN = { hidden: true };
const state = game.parsePosition('north pile=4,4 hand[0]=1,2 hand[1]=3,5 charm=2+3');
const inputs = { 0: { name: 'bid', args: { card: '2' } }, 1: { name: 'bid', args: { card: '5' } } };
const next = internalsOf(game).resolveScripted(state, inputs, { rolls: [3, 1], deals: [] });

describe('view', () => {
  it('shows a seat its own secrets only', () => {
    const view = game.view(state, 1);
    expect(view.zones).toEqual({
      pile: [HIDDEN, HIDDEN],
      hand: [
        [HIDDEN, HIDDEN],
        ['3', '5'],
      ],
      spent: [],
    });
    expect(view.variables.charm).toEqual([HIDDEN, 3]);
    expect(view.waiting).toEqual([0, 1]);
    expect(view).not.toHaveProperty('generator');
  });

  it('shows the spectator what all seats see', () => {
    expect(game.view(state, SPECTATOR).variables).toMatchObject({ total: [0, 0], charm: [HIDDEN, HIDDEN] });
  });
});

describe('events', () => {
  it('hide arguments and whole events from those who did not see them', () => {
    const bid = (seat: number, card: unknown): object => ({
      type: 'action',
      seat,
      name: 'bid',
      args: { card },
    });
    expect(game.events(next, 0)).toEqual([bid(0, '2'), { type: 'roll', value: 3 }, bid(1, HIDDEN)]);
    expect(game.events(viaJson(next), SPECTATOR)).toEqual([bid(0, HIDDEN), bid(1, HIDDEN)]);
  });

  it('close with the ending', () => {
    const board = skirmish();
    expect(board.events(play(board, board.parsePosition('3/1m1/2M w'), 'c1xb2'), SPECTATOR)).toEqual([
      { type: 'action', seat: 0, name: 'move', args: { from: 'c1', to: 'b2' } },
      { type: 'capture', at: 'b2' },
      { type: 'end', ending: 'stuck', reason: 'No move', winners: [0] },
    ]);
  });
});

describe('determinize', () => {
  const seen = (at: State, viewer: Viewer): unknown => [
    game.view(at, viewer),
    game.events(at, viewer),
    viewer === SPECTATOR || game.actions(at, { playerId: viewer }),
    game.invariants(at),
  ];

  it('gives a state that the viewer cannot tell apart', () => {
    for (const { state: real } of randomGame(game, game.create(['a', 'b', 'c'], 4), 4)) {
      for (const viewer of [0, 1, 2, SPECTATOR] as const) {
        const guess = game.determinize(real, viewer, real.round);
        expect(seen(viaJson(guess), viewer)).toEqual(seen(real, viewer));
        expect(guess.generator).not.toEqual(real.generator);
      }
    }
  });

  it('does not depend on the secrets', () => {
    const other = game.parsePosition('north pile=5,3 hand[0]=1,2 hand[1]=4,4 charm=2+1', { seed: 99 });
    for (const seed of [1, 2, 3]) {
      expect(game.determinize(other, 0, seed)).toEqual(game.determinize(state, 0, seed));
    }
  });

  it('reaches every value that the invariants allow', () => {
    const guesses = Array.from({ length: 60 }, (_, seed) => game.view(game.determinize(state, 0, seed), 1));
    expect(new Set(guesses.map(({ variables }) => (variables.charm as number[])[1]))).toEqual(
      new Set([1, 3]),
    );
    const hands = new Set(guesses.map(({ zones }) => (zones.hand as string[][])[1].join()));
    expect(hands).toEqual(new Set(['3,4', '3,5', '4,4', '4,5']));
  });

  it('scrubs the stored events', () => {
    expect(JSON.stringify(game.determinize(next, 0, 1).events)).not.toMatch(/"5"|"value":1/);
  });

  it('keeps each card within its pack', () => {
    const { cards } = internalsOf(game).descriptor;
    const packed = auction({ cards: cards && { ...cards, packs: [0, 0, 0, 0, 0, 1, 1, 1, 1, 1] } });
    const real = packed.parsePosition('north pile=1,2,3 hand[1]=1,4');
    for (let seed = 0; seed < 10; seed++) {
      expect(packed.determinize(real, 0, seed).zones.hand).toEqual([[], ['1#2', '4#2']]);
    }
  });
});

describe('invariants', () => {
  it('lists those that fail', () => {
    expect(game.invariants(state)).toEqual([]);
    expect(game.invariants(game.parsePosition('north charm=1+2'))).toEqual([
      "the second seat's charm is not 2",
    ]);
  });
});
