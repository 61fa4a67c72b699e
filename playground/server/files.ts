/** The only two ways in which the playground writes. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { createFile, readSpecFile, replaceFile } from '../../compiler/index.js';
import type { Source } from '../protocol.js';
import { hashOf } from './hash.js';
import { HttpError } from './http.js';

export function sourceFrom(text: string): Source {
  return { text: text.replace(/\r\n?/g, '\n'), version: hashOf(text) };
}

/** Null if the file has gone. */
export function readSource(path: string): Source | null {
  const text = readSpecFile(path);
  return typeof text === 'string' ? sourceFrom(text) : null;
}

/** Replaces a file whole, unless it has changed since `version`, or makes it again. It keeps its links, mode and line ends. */
export function saveSource(path: string, { text, version }: Source): Source {
  if (!existsSync(path) && createFile(path, text)) return sourceFrom(text);
  const current = readSpecFile(path);
  if (typeof current !== 'string') throw new HttpError(409, `Nothing was saved. ${current.message}`);
  if (hashOf(current) !== version)
    throw new HttpError(409, 'Nothing was saved, because the file has changed on disk.');
  const written = current.includes('\r\n') ? text.replace(/\r?\n/g, '\r\n') : text;
  replaceFile(path, written);
  return sourceFrom(written);
}

/** Writes a new spec under a name that no file has, and gives its path. */
export function writeCopy(folder: string, id: string, text: string): string {
  for (let number = 1; ; number++) {
    const path = join(folder, `my-${id}${number > 1 ? `-${number}` : ''}.yaml`);
    if (createFile(path, text)) return path;
  }
}
