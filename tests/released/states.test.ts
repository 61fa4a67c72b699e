// The states in states/ were stored in format 2, each with a round and its result as a golden. Nothing may write them again.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { loadBundled } from '../specs/table.js';

const FOLDER = 'tests/released/states';

test.each(readdirSync(FOLDER))('%s opens and plays on', async (file) => {
  const { state, inputs, after } = JSON.parse(readFileSync(`${FOLDER}/${file}`, 'utf8'));
  const game = await loadBundled(state.game);
  expect(game.formatPosition(game.resolve(state, inputs))).toBe(after);
});
