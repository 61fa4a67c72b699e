import { expect, test } from 'vitest';
import { compareWithModel } from './model.js';

test.each([1, 2, 3])('random effects that ask do what generators do (seed %i)', async (seed) => {
  expect(await compareWithModel(seed)).toBeGreaterThan(3);
});
