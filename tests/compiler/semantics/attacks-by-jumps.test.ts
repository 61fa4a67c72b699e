import { expect, test } from 'vitest';
import { analyse } from '../../../compiler/pipeline.js';
import { plainGame, runnable } from '../../../compiler/runnable.js';

const SPEC = `
seats: 2
topology: { type: grid, rows: 1, cols: 4 }
pieces:
  man: { symbol: M, moves: { jump: east } }
setup: { board: M3 }
actions:
  aim:
    choose:
      at: cells where attacked(it, me)
`;

test.each([
  ['plain evaluator', plainGame],
  ['generated engine', runnable],
])('on the %s, a jump attacks the empty cell where an enemy would be taken', async (_, make) => {
  const game = await make((await analyse(SPEC)).program);
  const actions = game.actions(game.create(['a', 'b'], 0), { playerId: 0 });
  expect(actions.map(game.formatAction)).toContain('aim b1');
});
