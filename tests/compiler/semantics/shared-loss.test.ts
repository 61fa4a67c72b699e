import { describe, expect, it } from 'vitest';
import { load } from '../../../exports/index.js';
import { toBoardgame } from '../../../integrations/boardgame-io/index.js';
import { forecastOf } from '../../../playground/table/warnings.js';
import { createBot } from '../../../exports/bots.js';
import { play, PLAYERS } from '../../specs/table.js';

const TEAM = '{ min: 2, max: 2, teams: 0 }';

async function table(seats, result, more = '') {
  const game = await load(`
seats: ${seats}
topology: { type: tableau }
state:
  x: { range: 0..2 }
actions:
  fall: { do: x = 1 }
  rest: { do: x = 2 }
end:
  fallen: { when: x == 1, ${result} }
  rested: { when: x == 2, draw: true }
${more}`);
  const start = game.create(PLAYERS.slice(0, game.meta.seats.min), 1);
  return { game, start, outcomeOf: (move) => game.outcome(play(game, start, [move])) };
}

describe('an ending that leaves no winner', () => {
  it.each([
    ['1', 'lose: me', [-1]],
    [TEAM, 'lose: me', [-1, -1]],
    [TEAM, 'lose: seats', [-1, -1]],
    ['2', 'lose: seats', [-1, -1]],
  ])('is a loss for seats: %s with %s', async (seats, result, scores) => {
    const { outcomeOf } = await table(seats, result);
    expect(outcomeOf('fall')).toMatchObject({ winners: [], everyoneLost: true, scores });
    expect(outcomeOf('rest').scores).toEqual(scores.map(() => 0));
    expect(outcomeOf('rest')).not.toHaveProperty('everyoneLost');
  });

  it.each([
    ['2', 'lose: seats where x == 1', [0, 0]],
    ['{ min: 2, max: 2, teams: me.index }', 'lose: seats where x == 1', [0, 0]],
    ['1', 'win: seats where x == 2', [0]],
  ])('is a draw for seats: %s with %s', async (seats, result, scores) => {
    const outcome = (await table(seats, result)).outcomeOf('fall');
    expect(outcome).toMatchObject({ winners: [], scores });
    expect(outcome).not.toHaveProperty('everyoneLost');
  });

  it('keeps the spec’s score, and adds nothing to the state', async () => {
    const { game, start } = await table(TEAM, 'lose: seats', 'score: 7');
    const stored = JSON.parse(JSON.stringify(play(game, start, ['fall'])));
    expect(stored.ending).toEqual({ name: 'fallen', winners: [] });
    expect(game.outcome(stored)).toMatchObject({ everyoneLost: true, scores: [7, 7] });
  });
});

describe('a loss for everyone', () => {
  it.each(['greedy', 'module', 'mcts:50', 'level-1'])('is worse than a draw to %s', async (name) => {
    for (const seats of ['1', '2', TEAM]) {
      const { game, start } = await table(seats, 'lose: seats');
      const choices = [1, 2, 3, 4, 5, 6].map((seed) => createBot(game, name).choose(start, 0, seed).name);
      expect(new Set(choices)).toEqual(new Set(['rest']));
    }
  });

  it('is no draw to boardgame.io or the playground', async () => {
    const { game, start, outcomeOf } = await table(TEAM, 'lose: seats');
    const outcome = outcomeOf('fall');
    expect(toBoardgame(game).endIf({ G: { outcome } })).toEqual({ outcome });
    expect(forecastOf(game, start, 0, { name: 'fall', args: {} })).toBe('This loses the game.');
  });
});
