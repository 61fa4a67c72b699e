import { closeSync, constants, fstatSync, openSync, readSync } from 'node:fs';
import { fileTooLarge, unreadableFile } from '../diagnostics/catalogue/read.js';
import type { Problem } from '../diagnostics/index.js';
import { LIMITS } from '../limits.js';

const REASONS: ReadonlyMap<string | undefined, string> = new Map([
  ['ENOENT', 'there is no such file'],
  ['ENOTDIR', 'there is no such file'],
  ['EACCES', 'permission is denied'],
  ['EISDIR', 'it is a folder'],
  ['ELOOP', 'its links go round in a circle'],
]);

/** Without a byte order mark, UTF-16 shows in the zero byte of its first ASCII character. */
function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return 'utf-16be';
  return 'utf-8';
}

/** Drops a byte order mark. Bytes that are not text become U+FFFD, which reading then reports. */
export function decodeSpec(bytes: Uint8Array): string {
  return new TextDecoder(encodingOf(bytes)).decode(bytes);
}

function readOpenFile(descriptor: number, shown: string): string | Problem {
  const status = fstatSync(descriptor);
  if (!status.isFile())
    return unreadableFile(shown, status.isDirectory() ? 'it is a folder' : 'it is not a regular file');
  if (status.size > LIMITS.fileBytes) return fileTooLarge(shown);

  // The file may be growing, so its size is only a first test.
  const buffer = Buffer.allocUnsafe(LIMITS.fileBytes + 1);
  let length = 0;
  for (;;) {
    const count = readSync(descriptor, buffer, length, buffer.length - length, null);
    if (count === 0) return decodeSpec(buffer.subarray(0, length));
    length += count;
    if (length > LIMITS.fileBytes) return fileTooLarge(shown);
  }
}

/** A file's text, or why it cannot be a spec. It never waits on a pipe or reads past the size limit. */
export function readSpecFile(path: string, shown = path): string | Problem {
  let descriptor: number | undefined;
  try {
    descriptor = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
    return readOpenFile(descriptor, shown);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    return unreadableFile(shown, REASONS.get(code) ?? `the system answered ${code}`);
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}
