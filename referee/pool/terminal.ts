/** What a long command shows and obeys while its pool runs: a progress bar, and Ctrl-C. */
import type { SingleBar } from 'cli-progress';

export const EXIT_INTERRUPTED = 130;

export interface Watch {
  /** Aborts on the first Ctrl-C. A second one ends the process as usual. */
  readonly signal: AbortSignal;
  readonly onProgress: (finished: number, total: number, stage?: string) => void;
  /** Takes the bar off the screen until the next progress. Call it before printing. */
  readonly clear: () => void;
}

/** Runs some work under watch. The bar goes to stderr, and only if that is a terminal. */
export async function watching<T>(unit: string, work: (watch: Watch) => Promise<T>): Promise<T> {
  const controller = new AbortController();
  const interrupt = (): void => controller.abort();
  let bar: SingleBar | undefined;
  if (process.stderr.isTTY && process.env.TERM !== 'dumb') {
    const { default: progress } = await import('cli-progress');
    const format = `[{bar}] {value}/{total} ${unit}{stage}`;
    bar = new progress.SingleBar({ format, clearOnComplete: true, linewrap: true, barsize: 30 });
  }
  let isShown = false;
  const clear = (): void => {
    if (isShown) bar?.stop();
    isShown = false;
  };
  const onProgress = (finished: number, total: number, stage?: string): void => {
    const payload = { stage: stage ? `, ${stage}` : '' };
    if (!isShown) bar?.start(total, finished, payload);
    bar?.setTotal(total);
    bar?.update(finished, payload);
    isShown = true;
  };
  process.once('SIGINT', interrupt);
  try {
    return await work({ signal: controller.signal, onProgress, clear });
  } finally {
    process.off('SIGINT', interrupt);
    clear();
  }
}
