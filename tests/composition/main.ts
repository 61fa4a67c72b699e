/** The long run: npm run fuzz:composition -- [--count N] [--seed FIRST] */
import { parseArgs } from 'node:util';
import { stringify } from 'yaml';
import { mixOf } from './mixes.js';
import { judge } from './properties.js';

const { values } = parseArgs({
  options: { count: { type: 'string', default: '100' }, seed: { type: 'string', default: '1' } },
});

const totals: Record<string, number> = { mixes: 0, failed: 0 };
for (let seed = Number(values.seed); totals.mixes < Number(values.count); seed++, totals.mixes++) {
  try {
    const tried = await judge(mixOf(seed), seed);
    for (const [property, times] of Object.entries(tried)) totals[property] = (totals[property] ?? 0) + times;
  } catch (error) {
    totals.failed++;
    console.log(
      `--- Seed ${seed} fails.\n${stringify(mixOf(seed).spec, { collectionStyle: 'flow', lineWidth: 0 })}${error}`,
    );
  }
}
console.log(totals);
process.exitCode = totals.failed > 0 ? 1 : 0;
