/** The long run: npm run fuzz -- [--seconds N | --count N] [--seed FIRST] [--brief] [--shrink] [--verbose] */
import { parseArgs } from 'node:util';
import { setFlagsFromString } from 'node:v8';
import { cpuTime, Disagreement } from './oracle.js';
import { randomSpec } from './specs/index.js';
import { Tally } from './tally.js';
import { culpritOf, EFFORTS, retrial, shrink, textOf, trial } from './trial.js';

const { values } = parseArgs({
  options: {
    seconds: { type: 'string', default: '60' },
    count: { type: 'string' },
    seed: { type: 'string', default: String(Date.now() % 1e9) },
    brief: { type: 'boolean', default: false },
    shrink: { type: 'boolean', default: false },
    verbose: { type: 'boolean', default: false },
  },
});
const effort = values.brief ? EFFORTS.brief : EFFORTS.thorough;

async function report(seed: number, error: unknown): Promise<void> {
  const whole = randomSpec(seed, values.brief);
  const spec = values.shrink ? await shrink(whole, seed, effort) : whole;
  const verdict = values.shrink ? await retrial(spec, seed, effort) : undefined;
  const cause = verdict?.kind === 'failed' ? verdict.error : error;
  console.log(`--- Seed ${seed} fails.\n${textOf(spec)}`);
  console.log(cause instanceof Disagreement && !cause.cause ? cause.message : cause);
  const culprit = await culpritOf(spec, seed, effort);
  console.log(culprit ? `It is cured without ${culprit}.` : 'It fails with no pass at all.');
  const again = `npm run fuzz -- --seed ${seed} --count 1${values.brief ? ' --brief' : ''} --shrink`;
  if (!values.shrink) console.log(`For a smaller spec: ${again}`);
}

// Each game undoes what V8 had inlined for the one before, and optimising that again would take a third of the time.
setFlagsFromString('--no-turbo-inlining');
Error.stackTraceLimit = 24;
const tally = new Tally();
const deadline = Date.now() + 1000 * Number(values.seconds);
const first = Number(values.seed);
let seed = first;
do {
  const start = cpuTime();
  const verdict = await (values.shrink ? retrial : trial)(randomSpec(seed, values.brief), seed, effort);
  tally.add(verdict);
  if (verdict.kind === 'failed') await report(seed, verdict.error);
  else if (values.verbose) {
    const outcome = verdict.kind === 'refused' ? verdict.reason : JSON.stringify(verdict.coverage);
    console.log(`${seed}: ${Math.round(cpuTime() - start)} ms, ${outcome}`);
  }
  seed++;
} while (values.count ? seed < first + Number(values.count) : Date.now() < deadline);
console.log(`Seeds ${first} to ${seed - 1}: ${tally}`);
process.exitCode = tally.specs.failed > 0 ? 1 : 0;
