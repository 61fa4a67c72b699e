import { describe, expect, it } from 'vitest';
import { createBot, createEncoder } from '../../exports/bots.js';
import { learn, randomStates } from './learning.js';

const GAMES = [
  'backgammon',
  'boxes',
  'court-letters',
  'dark-chess',
  'goofspiel',
  'hearts',
  'masked-army',
  'swarm',
  'yacht',
];

describe.each(GAMES)('a model of %s', (id) => {
  it('chooses legal actions by what the seat knows', async () => {
    const { game, bytes } = await learn(`extends: ${id}`, 1);
    const bot = createBot(game, { model: bytes, level: 1 });
    const states = randomStates(game, 8);
    const encoder = createEncoder(game, states[0]);
    for (const state of states) {
      for (const seat of [...state.names.keys()].filter((each) => game.needsInput(state, each))) {
        const guess = game.determinize(state, seat, 5);
        const action = bot.choose(state, seat, 1);
        expect(game.validate(state, seat, action)).toBeNull();
        expect(bot.choose(guess, seat, 1)).toEqual(action);
        expect(encoder.observe(guess, seat)).toEqual(encoder.observe(state, seat));
      }
    }
  });
});

it('learns a game whose shaped pieces are on the board from the start', async () => {
  const { info } = await learn(
    `
seats: { counts: [2], share_sides: true }
topology: { type: hex, radius: 2 }
pieces:
  barge: { shape: X.X, moves: { slide: orthogonal } }
  pilot: { moves: { step: adjacent } }
use: { check: { royal: pilot } }
state: { plies: { range: 0..40 } }
setup:
  do: { for: s in seats, do: ['put(barge, pick(placements(barge)), s)', 'put(pilot, pick(empty), s)'] }
on: { turn_end: plies += 1 }
score: count(friend)
end: { over: { when: stuck or plies == 40, win: highest score } }
`,
    2,
  );
  expect(info.survey.frames[1] ?? []).toSatisfy((frame) => frame.every((cell, i) => cell === i));
});
