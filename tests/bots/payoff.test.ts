import { describe, expect, it } from 'vitest';
import { load } from '../../exports/index.js';
import { createBot } from '../../exports/bots.js';
import { PLAYERS } from '../specs/table.js';

function choices(game, name) {
  const [bot, start] = [createBot(game, name), game.create(PLAYERS, 1)];
  return [...new Set([1, 2, 3, 4, 5, 6, 7, 8].map((seed) => game.formatAction(bot.choose(start, 0, seed))))];
}

/** The first seat takes a sure amount from the second, or one amount on a six and another otherwise. */
const stakes = ({ sure, six, otherwise, payoff = 'score', best = 'highest' }) =>
  load(`
seats: 2
topology: { type: tableau }
dice: { die: { faces: 1..6 } }
state:
  net: { range: -100..100 }
actions:
  settle: { do: net = ${sure} }
  gamble: { do: net = if roll(die) == 6 then ${six} else ${otherwise} }
score: if me.index == 0 then net else -net
payoff: ${payoff}
end:
  done: { when: net != 0, win: ${best} score }
`);

describe.each(['mcts', 'level-3'])('%s', (name) => {
  // The gamble is worth 1/6 - 500/6, and is the only way to win.
  const RUINOUS = { sure: -1, six: 1, otherwise: -100 };

  it('takes a ruinous chance of winning only where the outcome is the payoff', async () => {
    expect(choices(await stakes({ ...RUINOUS, payoff: 'outcome' }), name)).toEqual(['gamble']);
    expect(choices(await stakes(RUINOUS), name)).toEqual(['settle']);
  });

  it('gives up a sure win of 1 for a rare prize that is worth 95/6', async () => {
    expect(choices(await stakes({ sure: 1, six: 100, otherwise: -1 }), name)).toEqual(['gamble']);
  });

  it('keeps the score low where the lowest wins', async () => {
    const game = await stakes({ sure: 1, six: -1, otherwise: 100, best: 'lowest' });
    expect(choices(game, name)).toEqual(['settle']);
  });
});

describe('with no chance', () => {
  it.each(['greedy', 'module', 'mcts:100', 'level-1'])(
    '%s passes over a win for more points',
    async (name) => {
      const game = await load(`
seats: 2
topology: { type: tableau }
state:
  points: { range: 0..9 }
actions:
  grab: { choose: { n: 1..9 }, do: points = n }
score: if me.index == 0 then points else 20
payoff: score
end:
  modest: { when: points == 1, win: mover }
  grasping: { when: points > 1, lose: mover }
`);
      expect(choices(game, name)).toEqual(['grab 9']);
    },
  );
});

describe('a team with one score', () => {
  it.each(['greedy', 'level-2'])('has it raised by %s, though every game is lost', async (name) => {
    const game = await load(`
seats: { min: 2, max: 2, teams: 0 }
topology: { type: tableau }
state:
  points: { range: 0..3 }
actions:
  grab: { choose: { n: 1..3 }, do: points += n, if: points == 0 }
  give_up: { if: points > 0, do: finish(lost) }
score: points
end:
  lost: { lose: seats }
`);
    expect(choices(game, name)).toEqual(['grab 3']);
  });
});
