import { expect, test } from 'vitest';
import { judge, reviewOf } from '../../playground/table/analysis.js';
import { loadBundled } from '../specs/table.js';

test("a game's turning point is the move that loses it", async () => {
  const game = await loadBundled('tic-tac-toe');
  // After a mark in the centre, an answer on a side loses by force. Every other move here is among the best.
  const cells = ['b2', 'b3', 'a3', 'c1', 'a1', 'a2', 'c3'];
  let state = game.create(['Ada', 'Bo'], 1);
  const moves = cells.flatMap((action, index) => {
    const [before, seat] = [state, index % 2];
    state = game.resolve(state, { [seat]: game.parseAction(state, seat, action) });
    return judge(game, undefined, before, { seat, action }, index) ?? [];
  });
  const { turningPoints, curves } = reviewOf(game, state, cells.length, moves);
  expect(turningPoints).toMatchObject([{ index: 1, seat: 1, isMistake: true }]);
  expect(turningPoints[0].best.action).toMatch(/[ac][13]$/);
  expect(curves.map(({ points }) => points.at(-1))).toEqual([[cells.length, 1]]);
});
