/**
 * One writer for each file. A writer leaves its name in the folder FILE.lock and then looks for others, so two
 * never both go ahead, and the name of one that was killed can be cleared without a race.
 */
import { randomUUID } from 'node:crypto';
import { mkdirSync, readdirSync, rmdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { LedgerError } from '../ledger/lines.js';

const HOST = encodeURIComponent(hostname());

function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException).code;
}

/** A writer on another machine cannot be asked, so it counts as running. */
function isRunning(folder: string, entry: string): boolean {
  const [pid, host] = entry.split('@');
  if (host !== HOST) return true;
  if (Number(pid) === process.pid) {
    // A restarted container hands out the same process id again.
    const written = statSync(join(folder, entry), { throwIfNoEntry: false })?.mtimeMs ?? 0;
    return written >= Date.now() - process.uptime() * 1000;
  }
  try {
    return process.kill(Number(pid), 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}

function enter(folder: string, entry: string): void {
  for (;;) {
    mkdirSync(folder, { recursive: true });
    try {
      return writeFileSync(join(folder, entry), '');
    } catch (error) {
      // The last writer has just removed the folder.
      if (codeOf(error) !== 'ENOENT') throw error;
    }
  }
}

/** Gives the function that lets go again. */
export function lock(path: string): () => void {
  const folder = `${path}.lock`;
  const own = `${process.pid}@${HOST}@${randomUUID()}`;
  const release = (): void => {
    rmSync(join(folder, own), { force: true });
    try {
      rmdirSync(folder);
    } catch {
      // Another writer's name is in it.
    }
  };
  enter(folder, own);
  for (const entry of readdirSync(folder).filter((name) => name !== own && /^\d+@.*@/.test(name))) {
    if (isRunning(folder, entry)) {
      release();
      const who = `Process ${entry.split('@')[0]} is writing this ledger.`;
      throw new LedgerError('busy', `${who} Stop it first, or remove ${folder} if it has gone.`);
    }
    rmSync(join(folder, entry), { force: true });
  }
  return release;
}
