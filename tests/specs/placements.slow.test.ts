import { expect, test } from 'vitest';
import { countTree, loadBundled } from './table.js';

// The wall counts are OpenSpiel's, and the others those of a separate, model-written program.
test.each([
  ['corners', 89_204_762],
  ['corners-20', 195_112],
  ['wall-race', 2_062_264],
])('%s has the outside count at depth 3', { timeout: 120_000 }, async (id, count) => {
  const game = await loadBundled(id);
  expect(countTree(game, game.create(game.meta.seats.names, 0), 3)).toBe(count);
});
