import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { bundledSpecs, composeSpec } from '../../compiler/1-parse/compose/index.js';
import { Reporter } from '../../compiler/diagnostics/index.js';
import { runExamples } from '../../referee/examples/index.js';
import { loadBundled } from './table.js';

it.each(bundledSpecs())('$id passes its own examples', async ({ id, path }) => {
  const reporter = new Reporter();
  const { spec } = await composeSpec(readFileSync(path, 'utf8'), { path }, reporter);
  const tally = spec && runExamples(spec, await loadBundled(id), reporter);
  expect(reporter.diagnostics).toEqual([]);
  expect(tally?.passed).toBeGreaterThan(0);
});
