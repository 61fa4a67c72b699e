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
