import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { watch, type FSWatcher } from 'chokidar';
import type { Builder } from './builder.js';
import { problemOf } from './failure.js';
import { printProblem, printProgress } from './terminal.js';

/** One save may come as several events, and an editor may take the file away for a moment. */
const SETTLE_MS = 100;
const SOURCE_FILE = /\.(ya?ml|json|[cm]?[jt]s)$/i;

/** Watches folders and not files, so that it sees a save by rename and a file that is yet to be made. */
class FolderWatch {
  private readonly watchers = new Map<string, FSWatcher>();
  private changed = new Set<string>();
  private wake: (() => void) | undefined;

  async follow(folders: readonly string[]): Promise<void> {
    for (const folder of folders.filter((path) => !this.watchers.has(path))) {
      const watcher = watch(folder, {
        depth: 0,
        ignoreInitial: true,
        ignorePermissionErrors: true,
        ignored: (path, status) => status?.isFile() === true && !SOURCE_FILE.test(path),
      });
      this.watchers.set(folder, watcher);
      watcher.on('error', (error) => printProblem(problemOf(error)));
      watcher.on('all', (event, path) => {
        if (event === 'unlinkDir') this.forget(path);
        this.changed.add(path);
        this.wake?.();
      });
      await once(watcher, 'ready');
    }
  }

  /** Waits for changes. Those made during a build are kept for the next call. */
  async nextChanges(): Promise<ReadonlySet<string>> {
    if (this.changed.size === 0) await new Promise<void>((resolve) => (this.wake = resolve));
    await sleep(SETTLE_MS);
    const { changed } = this;
    this.changed = new Set();
    return changed;
  }

  /** A folder that comes back is another folder to the system, and needs a new watcher. */
  private forget(folder: string): void {
    void this.watchers.get(folder)?.close();
    this.watchers.delete(folder);
  }
}

/** Builds now and after every change, until the process is stopped. */
export async function buildOnChange(builder: Builder): Promise<never> {
  const folders = new FolderWatch();
  const build = async (changed?: ReadonlySet<string>): Promise<void> => {
    await builder.build(changed).catch((error: unknown) => printProblem(problemOf(error)));
    await folders.follow(builder.folders());
  };
  await folders.follow(builder.folders());
  await build();
  printProgress('Watching for changes. Press Ctrl-C to stop.');
  for (;;) await build(await folders.nextChanges());
}
