import { describe, expect, it } from 'vitest';
import { createBot } from '../../bots/index.js';
import { compile, load } from '../../exports/index.js';
import { loadBundled } from '../specs/table.js';

const chosen = (game, bot, position, seed = 1) => {
  const state = game.parsePosition(position);
  return game.formatAction(createBot(game, bot).choose(state, state.turn, seed));
};

describe('a named strategy', () => {
  const shop = load(`
seats: 2
topology: { type: tableau }
names: { ware: [rope, ropes, lamp] }
state:
  purse: { range: 0..9 }
  code: { range: 0..9, visible: nobody }
actions:
  buy: { choose: { what: ware, count: 1..3 where it <= purse }, do: purse -= count }
  rest: { do: finish(done) }
end: { done: { draw: true } }
strategies:
  thrifty:
    - { take: buy lamp, if: purse > 5, best: -count }
    - { take: buy rope, best: count }
    - rest
  peeking:
    - { take: rest, if: code == 7 }
    - buy lamp 1
`);

  it.each([
    [9, 'buy lamp 1'],
    [2, 'buy rope 2'],
    [0, 'rest'],
  ])('follows the first preference that fits a purse of %i', async (purse, action) => {
    expect(chosen(await shop, 'thrifty', `purse=${purse}`)).toBe(action);
  });

  it('cannot read a secret', async () => {
    const game = await shop;
    const choices = (code) =>
      [...Array(30).keys()].map((seed) => chosen(game, 'peeking', `purse=1 code=${code}`, seed));
    expect(choices(7)).toEqual(choices(0));
  });

  it('is offered when a bot is unknown', async () => {
    const game = await shop;
    expect(() => createBot(game, 'thrifti')).toThrow(/level-3, thrifty, peeking/);
  });

  it('is left out of a variant that it no longer fits, and is an error in the spec itself', async () => {
    const codes = async (text) =>
      (await compile(`extends: pig\n${text}`)).diagnostics.map(({ code }) => code);
    expect(await codes('strategies: { bold: [rol], greedy: [roll] }')).toEqual(['unknown-name', 'bad-value']);
    const variant = await load('extends: deck-builder\nactions: { end_turn: { as: finish_turn } }');
    expect(() => createBot(variant, 'big_money')).toThrow(/no bot/);
  });
});

describe.each(['level-1', 'level-1.5', 'mcts:300', 'alphabeta:2000'])('%s', (name) => {
  // X wins at c3, and must otherwise block O at c2.
  const position = 'XX1/OO1/3';

  it('takes the best of the actions that it is given', async () => {
    const game = await loadBundled('tic-tac-toe');
    const state = game.parsePosition(position);
    const among = game
      .actions(state, { playerId: 0 })
      .filter((action) => !game.formatAction(action).endsWith('c3'));
    expect(game.formatAction(createBot(game, name).choose(state, 0, 1, among))).toMatch(/c2$/);
  });

  it('appraises a win as one', async () => {
    const game = await loadBundled('tic-tac-toe');
    const [{ action, value }] = createBot(game, name).appraise(game.parsePosition(position), 0, 1);
    expect([game.formatAction(action).slice(-2), value]).toEqual(['c3', 1]);
  });
});
