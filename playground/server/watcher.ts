import { once } from 'node:events';
import { existsSync, realpathSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { watch, type FSWatcher } from 'chokidar';

/** One save comes as several events. */
const SETTLE_MS = 8;

/** Says when a file may have changed. It watches folders, so that it sees a save by rename and a file yet to be made. */
export class Watcher {
  private readonly folders = new Map<string, FSWatcher>();
  private readonly files = new Set<string>();
  private timer: NodeJS.Timeout | undefined;
  private isClosed = false;

  constructor(private readonly onChange: () => void) {}

  async follow(paths: readonly string[]): Promise<void> {
    const files = paths.flatMap((path) =>
      existsSync(path) ? [resolve(path), realpathSync(path)] : resolve(path),
    );
    for (const file of files) this.files.add(file);
    await Promise.all(files.map((file) => this.followFolder(dirname(file))));
  }

  async close(): Promise<void> {
    this.isClosed = true;
    clearTimeout(this.timer);
    await Promise.all([...this.folders.values()].map((watcher) => watcher.close()));
  }

  private async followFolder(folder: string): Promise<void> {
    if (!existsSync(folder)) return this.followFolder(dirname(folder));
    if (this.isClosed || this.folders.has(folder)) return;
    const watcher = watch(folder, {
      depth: 0,
      ignoreInitial: true,
      ignorePermissionErrors: true,
      ignored: (path) => resolve(path) !== folder && !this.files.has(resolve(path)),
    });
    this.folders.set(folder, watcher);
    // chokidar drops a change that follows another within 50 ms, but its raw events have them all.
    watcher.on('raw', () => this.settle()).on('all', () => this.settle());
    watcher.on('unlinkDir', () => this.forget(folder)).on('error', () => this.forget(folder));
    await once(watcher, 'ready').catch(() => undefined);
  }

  /** A folder that comes back is another folder to the system, and needs a new watcher. */
  private forget(folder: string): void {
    void this.folders.get(folder)?.close();
    this.folders.delete(folder);
  }

  private settle(): void {
    this.timer ??= setTimeout(() => {
      this.timer = undefined;
      this.onChange();
    }, SETTLE_MS);
  }
}
