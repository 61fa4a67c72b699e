import { expect, it } from 'vitest';
import { createBot } from '../../exports/bots.js';
import { load } from '../../exports/index.js';

/** The secret is always 1, which no guess knows. `divide` fails in a guess of 0. */
const game = await load(`
seats: 2
topology: { type: tableau }
state:
  divisor: { range: 0..1, initial: 1, visible: nobody }
  purse: { range: -9..9 }
actions:
  divide: { do: purse = -8 / divisor }
  lose: { do: purse = -1 }
  win: { do: purse = 1 }
score: if me.index == 0 then purse else -purse
end:
  over: { when: purse != 0, win: highest score }
`);
const start = game.create(['a', 'b'], 1);
const SEEDS = [1, 2, 3, 4, 5, 6];

it('has guesses in which a rule fails', () => {
  const guesses = SEEDS.map((seed) => game.determinize(start, 0, `${seed} world 0`));
  expect(guesses.map(({ variables }) => variables.divisor)).toContain(0);
});

it.each([{ level: 1 }, { method: 'mcts' }, { evaluate: () => 0 }])('%o searches on past them', (settings) => {
  for (const seed of SEEDS) expect(createBot(game, settings).choose(start, 0, seed).name).toBe('win');
});

it.each(['greedy', 'module'])('%s still gives a legal action', (name) => {
  for (const seed of SEEDS)
    expect(game.validate(start, 0, createBot(game, name).choose(start, 0, seed))).toBeNull();
});
