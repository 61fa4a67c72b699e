import { closeSync, constants, fstatSync, openSync, readSync } from 'node:fs';
import { fileTooLarge, unreadableFile } from '../diagnostics/catalogue/read.js';
import type { Problem } from '../diagnostics/diagnostic.js';
import { LIMITS } from '../limits.js';
import { decodeText } from './text.js';

const REASONS: ReadonlyMap<string | undefined, string> = new Map([
  ['ENOENT', 'there is no such file'],
  ['ENOTDIR', 'there is no such file'],
  ['EACCES', 'permission is denied'],
  ['EISDIR', 'it is a folder'],
  ['ELOOP', 'its links go round in a circle'],
]);

function readOpenFile(descriptor: number, shown: string, limit: number): Uint8Array | Problem {
  const status = fstatSync(descriptor);
  if (!status.isFile())
    return unreadableFile(shown, status.isDirectory() ? 'it is a folder' : 'it is not a regular file');
  if (status.size > limit) return fileTooLarge(shown, limit);

  // The file may be growing, so its size is only a first test.
  const buffer = Buffer.allocUnsafe(limit + 1);
  let length = 0;
  for (;;) {
    const count = readSync(descriptor, buffer, length, buffer.length - length, null);
    if (count === 0) return buffer.subarray(0, length);
    length += count;
    if (length > limit) return fileTooLarge(shown, limit);
  }
}

/** A file's text, or why it cannot be a spec. */
export function readSpecFile(path: string, shown = path): string | Problem {
  const bytes = readBytes(path, LIMITS.fileBytes, shown);
  return bytes instanceof Uint8Array ? decodeText(bytes) : bytes;
}

/** It never waits on a pipe or reads past the limit. */
export function readBytes(path: string, limit: number, shown = path): Uint8Array | Problem {
  let descriptor: number | undefined;
  try {
    descriptor = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
    return readOpenFile(descriptor, shown, limit);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    return unreadableFile(shown, REASONS.get(code) ?? `the system answered ${code}`);
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}
