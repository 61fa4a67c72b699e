/** Tells whether files have changed by looking at them. Unlike the system's events, that outlasts their folders. */
import { statSync } from 'node:fs';

export const POLL_MS = 150;
/** A file's times come from a coarser clock than `Date.now`. */
const CLOCK_SLACK_MS = 20;

/** It differs after any write to a file, and after its replacement. A folder's differs when it gains or loses a name. */
export function stampOf(path: string): string {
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

/** The files that some work has read. */
export class Stamps {
  private stamps = new Map<string, string>();

  /** Runs work that says what it has read. A file that is written meanwhile counts as changed afterwards. */
  async during<T>(work: () => Promise<T>, pathsOf: (result: T) => readonly string[]): Promise<T> {
    const start = Date.now();
    const before = new Map([...this.stamps.keys()].map((path) => [path, stampOf(path)]));
    const result = await work();
    const stampFor = (path: string): string =>
      before.get(path) ?? (isNewerThan(path, start) ? 'unknown' : stampOf(path));
    this.stamps = new Map(pathsOf(result).map((path) => [path, stampFor(path)]));
    return result;
  }

  /** The files that have changed since that work, or since the last call. */
  takeChanged(): string[] {
    return [...this.stamps].flatMap(([path, stamp]) => {
      const now = stampOf(path);
      this.stamps.set(path, now);
      return now === stamp ? [] : path;
    });
  }
}
