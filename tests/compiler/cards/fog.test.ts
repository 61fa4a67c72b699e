import { beforeAll, expect, test } from 'vitest';
import { load, SPECTATOR, type Game, type State } from '../../../exports/index.js';
import { after, expectFairGuesses, HIDDEN, randomStates } from './table.js';

const SPEC = `
seats: [south, north]
topology: { type: grid, rows: 5, cols: 3 }
cells:
  visible: cell == b3 or cell.owner == viewer or any(c in neighbours(cell, orthogonal), c.owner == viewer)
pieces:
  scout: { symbol: S, moves: { step: orthogonal } }
setup: { board: s1s/3/3/3/S1S }
actions:
  shell:
    visible: everyone
    choose: { at: "cells - friend" }
    if: at.file == 2
  dash:
    choose: { to: "[a3, c3]" }
    if: any(friend) and to in empty
    ensure: not any(neighbours(to, orthogonal) and enemy)
    refuse: { choose: Someone is there., ensure: Someone is near. }
    do: put(scout, to)
end:
  over: { when: stuck or not any(friend), draw: true }
`;

let game: Game;
beforeAll(async () => {
  game = await load(SPEC);
});

const play = (position: string, moves: string): State => after(game, game.parsePosition(position), moves);

test('a view hides the dark cells, whether or not they are empty', () => {
  const state = game.parsePosition('s2/3/3/s2/S2 south');
  expect(game.view(state, 0).board).toMatchObject({
    a2: { kind: 'scout', owner: 1 },
    b1: null,
    a5: HIDDEN,
    c5: HIDDEN,
  });
  expect(game.view(state, SPECTATOR).board).toMatchObject({ b3: null, a2: HIDDEN, b1: HIDDEN });
});

test('a move in the dark shows only that the seat acted', () => {
  const state = play('s2/3/3/3/S2 north', 'a5 b5');
  expect(game.events(state, 0)).toEqual([{ type: 'action', seat: 1, name: HIDDEN, args: HIDDEN }]);
  expect(game.events(state, 1)).toHaveLength(2);
});

test('a piece is seen to arrive, to leave and to capture where the viewer can watch', () => {
  const move = { type: 'move', seat: 1, piece: 'scout' };
  expect(game.events(play('3/3/s2/3/S2 north', 'a3 a2'), 0).slice(1)).toEqual([
    { ...move, from: HIDDEN, to: 'a2' },
  ]);
  expect(game.events(play('3/3/3/s2/S2 north', 'a2 a3'), 0).slice(1)).toEqual([
    { ...move, from: 'a2', to: HIDDEN },
  ]);
  expect(game.events(play('2S/3/3/s2/S2 north', 'a2 a1'), 0).slice(1)).toEqual([
    { type: 'capture', seat: 1, victim: 'scout', owner: 0, at: 'a1' },
    { ...move, from: 'a2', to: HIDDEN },
  ]);
});

test('an action that is visible to everyone names its cell', () => {
  expect(game.events(play('s2/3/3/3/S2 north', 'shell b3'), 0)[0]).toMatchObject({
    name: 'shell',
    args: { at: 'b3' },
  });
});

test('a refusal tells no more than the list of actions', () => {
  const reasons = ['3/3/s2/3/2S s', '3/s2/3/3/2S s'].map((position) => {
    const state = game.parsePosition(position);
    const typed = (): unknown => game.parseAction(state, 0, 'dash a3');
    const reason = game.validate(state, 0, { name: 'dash', args: { to: 'a3' } });
    expect(typed).toThrow(reason as string);
    expect(game.formatPosition(state)).toBe(position);
    return reason;
  });
  expect(reasons[0]).toMatch(/^Someone is/);
  expect(reasons[0]).toBe(reasons[1]);
});

test('determinize is fair all through random games', () => {
  for (const seed of [1, 2, 3])
    for (const state of randomStates(game, 2, seed, 20)) expectFairGuesses(game, state);
});
