/**
 * The one file watcher. It compares each file's times and size, which works even when a folder is replaced or a disk
 * sends no events. The system's events only make it look sooner.
 */
import { existsSync, realpathSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import type { FSWatcher } from 'chokidar';

const POLL_MS = 150;
/** A file's times come from a coarser clock than `Date.now`. */
const CLOCK_SLACK_MS = 20;

export interface Listener {
  /** It is never called during work. */
  onChange(paths: string[]): void;
  /** How long to wait for the further writes of one save. */
  readonly settleMs: number;
  /** Whether watching keeps the process running. */
  readonly isPersistent?: boolean;
}

/** It differs after any write to a file, and after its replacement. A folder's differs when it gains or loses a name. */
function stampOf(path: string): string {
  try {
    const { ino, size, mtimeNs, ctimeNs } = statSync(path, { bigint: true });
    return `${ino} ${size} ${mtimeNs} ${ctimeNs}`;
  } catch {
    return 'missing';
  }
}

function isNewerThan(path: string, time: number): boolean {
  return (
    stampOf(path) !== 'missing' &&
    (statSync(path, { throwIfNoEntry: false })?.ctimeMs ?? Infinity) >= time - CLOCK_SLACK_MS
  );
}

/** Follows the files that some work has read. Without a listener it costs nothing until `takeChanged` is called. */
export class Watcher {
  private stamps = new Map<string, string>();
  /** The files and the targets of those that are links. */
  private targets = new Set<string>();
  private readonly folders = new Map<string, FSWatcher>();
  private readonly poll: NodeJS.Timeout | undefined;
  private settling: NodeJS.Timeout | undefined;
  private working = 0;

  constructor(private listener?: Listener) {
    if (listener) this.poll = setInterval(() => this.look(), POLL_MS);
    if (!listener?.isPersistent) this.poll?.unref();
  }

  get paths(): string[] {
    return [...this.stamps.keys()];
  }

  /** Runs work that says what it has read. A file that is written meanwhile counts as changed afterwards. */
  async during<T>(work: () => Promise<T>, pathsOf: (result: T) => readonly string[]): Promise<T> {
    const start = Date.now();
    const before = new Map(this.paths.map((path) => [path, stampOf(path)]));
    const stampFor = (path: string): string =>
      before.get(path) ?? (isNewerThan(path, start) ? 'unknown' : stampOf(path));
    this.working++;
    try {
      const result = await work();
      this.stamps = new Map(pathsOf(result).map((path) => [path, stampFor(path)]));
      if (this.listener) await this.subscribe();
      return result;
    } finally {
      this.working--;
    }
  }

  /** The files that have changed since that work, or since they were last reported. */
  takeChanged(): string[] {
    return [...this.stamps].flatMap(([path, stamp]) => {
      const now = stampOf(path);
      this.stamps.set(path, now);
      return now === stamp ? [] : path;
    });
  }

  async close(): Promise<void> {
    this.listener = undefined;
    clearInterval(this.poll);
    clearTimeout(this.settling);
    await Promise.all([...this.folders.values()].map((folder) => folder.close()));
  }

  private look(): void {
    if (!this.listener || this.working > 0 || this.settling) return;
    if ([...this.stamps].every(([path, stamp]) => stampOf(path) === stamp)) return;
    this.settling = setTimeout(() => {
      this.settling = undefined;
      const changed = this.working > 0 ? [] : this.takeChanged();
      if (changed.length > 0) this.listener?.onChange(changed);
    }, this.listener.settleMs);
  }

  /** Listens to folders, so that a save by rename is heard too. */
  private async subscribe(): Promise<void> {
    const { watch } = await import('chokidar');
    const existing = this.paths.filter((path) => existsSync(path));
    this.targets = new Set(existing.flatMap((path) => [resolve(path), realpathSync(path)]));
    for (const folder of [...this.targets].map((path) => dirname(path))) {
      if (!this.listener || this.folders.has(folder)) continue;
      const events = watch(folder, {
        depth: 0,
        persistent: false,
        ignoreInitial: true,
        ignored: (path) => resolve(path) !== folder && !this.targets.has(resolve(path)),
      });
      // chokidar drops a change that follows another within 50 ms, but its raw events have them all. After an error, the poll remains.
      this.folders.set(
        folder,
        events.on('raw', () => this.look()).on('error', () => undefined),
      );
    }
  }
}
