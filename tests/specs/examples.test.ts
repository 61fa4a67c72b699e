import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { bundledSpecs } from '../../compiler/compose/index.js';
import { analyse, runnable } from '../../compiler/pipeline.js';
import { runExamples } from '../../referee/examples.js';

it.each(bundledSpecs())('$id passes its own examples', async ({ path }) => {
  const { spec, program, reporter } = await analyse(readFileSync(path, 'utf8'), { path });
  const tally = spec && program && runExamples(spec, await runnable(program), reporter);
  expect(reporter.diagnostics).toEqual([]);
  expect(tally?.passed).toBeGreaterThan(0);
});
