import { analyse } from '../../compiler/pipeline.js';
import { runExamples } from '../../referee/examples/index.js';
import { loadBundled } from '../specs/table.js';

/** Runs one entry of `examples` on a bundled game, and gives the mend of each failure. */
export async function mendsOfExample(id: string, example: string): Promise<string[]> {
  const { checked, reporter } = await analyse(`extends: ${id}\nexamples:\n${example}`, { path: 'copy.yaml' });
  const { passed, failed } = runExamples(checked.ctx.spec, await loadBundled(id), reporter);
  if (passed + failed !== 1) throw new Error(`${passed + failed} examples ran.`);
  return reporter.diagnostics.filter(({ severity }) => severity === 'error').map(({ mend }) => mend);
}
