import { setTimeout as sleep } from 'node:timers/promises';
import { POLL_MS, Stamps } from '../compiler/index.js';
import type { Builder } from './builder.js';
import { problemOf } from './failure.js';
import { printProblem, printProgress } from './terminal.js';

/** One save may take several writes, and an editor may take the file away for a moment. */
const SETTLE_MS = 100;

/** Builds now and after every change, until the process is stopped. */
export async function buildOnChange(builder: Builder): Promise<never> {
  const stamps = new Stamps();
  const build = (changed: readonly string[]): Promise<void> =>
    stamps.during(
      () => builder.build(new Set(changed)).catch((error: unknown) => printProblem(problemOf(error))),
      () => builder.inputs(),
    );
  await build([]);
  printProgress('Watching for changes. Press Ctrl-C to stop.');
  for (;;) {
    await sleep(POLL_MS);
    const changed = stamps.takeChanged();
    if (changed.length === 0) continue;
    await sleep(SETTLE_MS);
    await build([...changed, ...stamps.takeChanged()]);
  }
}
