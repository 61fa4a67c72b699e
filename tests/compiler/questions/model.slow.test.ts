import { expect, test } from 'vitest';
import { compareWithModel } from './model.js';

test('more random effects that ask do what generators do', async () => {
  let answered = 0;
  for (let seed = 4; seed < 24; seed++) answered += await compareWithModel(seed);
  expect(answered).toBeGreaterThan(200);
}, 120_000);
