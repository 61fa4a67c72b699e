/** The one way in which files are written: whole, or not at all. */
import { closeSync, lstatSync, mkdirSync, openSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import writeFileAtomic from 'write-file-atomic';

export type Content = string | Uint8Array;

/**
 * Replaces a file, or the file behind a link, and keeps its mode and owner. `beforeRename` runs once the content is on
 * disk beside it, and by throwing leaves the file as it was.
 */
export function replaceFile(path: string, content: Content, beforeRename?: () => void): void {
  mkdirSync(dirname(path), { recursive: true });
  // The library's own write ignores a short count, and so would put a cut file in place when the disk fills.
  writeFileAtomic.sync(path, '', {
    tmpfileCreated(draft) {
      writeFileSync(draft, content);
      beforeRename?.();
    },
  });
}

/** Replaces several files. All are on disk before any takes its place, so a full disk changes none. */
export function replaceFiles([first, ...rest]: readonly { path: string; text: string }[]): void {
  if (first) replaceFile(first.path, first.text, () => replaceFiles(rest));
}

/** Writes a new file. Returns false, and changes nothing, if the name is taken. */
export function createFile(path: string, content: Content): boolean {
  if (lstatSync(path, { throwIfNoEntry: false })) return false;
  let isClaimed = false;
  try {
    replaceFile(path, content, () => {
      // A rename would replace a file that has appeared meanwhile.
      closeSync(openSync(path, 'wx'));
      isClaimed = true;
    });
    return true;
  } catch (error) {
    if (isClaimed) rmSync(path, { force: true });
    const { code, syscall } = error as NodeJS.ErrnoException;
    if (code === 'EEXIST' && syscall === 'open') return false;
    throw error;
  }
}
