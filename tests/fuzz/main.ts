/** The long run: npm run fuzz -- [--seconds N] [--seed FIRST] [--shrink] [--verbose] */
import { parseArgs } from 'node:util';
import { Disagreement } from './oracle.js';
import { randomSpec } from './specs/index.js';
import { Tally } from './tally.js';
import { culpritOf, shrink, textOf, trial } from './trial.js';

const { values } = parseArgs({
  options: {
    seconds: { type: 'string', default: '60' },
    seed: { type: 'string', default: String(Date.now() % 1e9) },
    shrink: { type: 'boolean', default: false },
    verbose: { type: 'boolean', default: false },
  },
});

async function report(seed: number, error: unknown): Promise<void> {
  const spec = values.shrink ? await shrink(randomSpec(seed), seed) : randomSpec(seed);
  const verdict = values.shrink ? await trial(spec, seed, [], Infinity) : undefined;
  const cause = verdict?.kind === 'failed' ? verdict.error : error;
  console.log(`--- Seed ${seed} fails.\n${textOf(spec)}`);
  console.log(cause instanceof Disagreement && !cause.cause ? cause.message : cause);
  const culprit = await culpritOf(spec, seed);
  console.log(culprit ? `It is cured without ${culprit}.` : 'It fails with no pass at all.');
  if (!values.shrink) console.log(`For a smaller spec: npm run fuzz -- --seed ${seed} --seconds 0 --shrink`);
}

Error.stackTraceLimit = 24;
const tally = new Tally();
const deadline = Date.now() + 1000 * Number(values.seconds);
let seed = Number(values.seed);
do {
  const verdict = await trial(randomSpec(seed), seed);
  tally.add(verdict);
  if (verdict.kind === 'failed') await report(seed, verdict.error);
  else if (values.verbose) console.log(seed, verdict.kind === 'refused' ? verdict.reason : verdict.coverage);
  seed++;
} while (Date.now() < deadline);
console.log(`Seeds ${values.seed} to ${seed - 1}: ${tally}`);
process.exitCode = tally.specs.failed > 0 ? 1 : 0;
