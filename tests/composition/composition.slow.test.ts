import { expect, test } from 'vitest';
import { mixOf } from './mixes.js';
import { judge } from './properties.js';

test('the rules of a sample of mixes compose, and every property is put to the test', async () => {
  const tried = new Set<string>();
  for (let seed = 1; seed <= 16; seed++) {
    const counts = await judge(mixOf(seed), seed).catch((error) => {
      throw new Error(`npm run fuzz:composition -- --seed ${seed} --count 1`, { cause: error });
    });
    for (const [property, times] of Object.entries(counts)) if (times > 0) tried.add(property);
  }
  expect([...tried].sort()).toEqual(['check', 'compulsion', 'lines', 'mirror', 'referee', 'routes']);
});
