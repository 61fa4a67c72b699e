import { Watcher } from '../compiler/index.js';
import type { Builder } from './builder.js';
import { problemOf } from './failure.js';
import { printProblem, printProgress } from './terminal.js';

/** One save may take several writes, and an editor may take the file away for a moment. */
const SETTLE_MS = 100;

/** Builds now and after every change, until the process is stopped. */
export async function buildOnChange(builder: Builder): Promise<void> {
  const build = (changed: readonly string[]): Promise<void> =>
    watcher.during(
      () => builder.build(new Set(changed)).catch((error: unknown) => printProblem(problemOf(error))),
      () => builder.inputs(),
    );
  const watcher = new Watcher({
    onChange: (changed) => void build(changed),
    settleMs: SETTLE_MS,
    isPersistent: true,
  });
  await build([]);
  printProgress('Watching for changes. Press Ctrl-C to stop.');
}
