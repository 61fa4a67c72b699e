/** Puts an engine's files on disk. It knows its own by the generated header. */
import { existsSync, lstatSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { HEADER, replaceFiles } from '../compiler/index.js';
import { checkForeign, type Overwriting } from './files.js';

export interface File {
  readonly path: string;
  readonly text: string;
}

export interface Changes {
  readonly write: readonly File[];
  readonly remove: readonly string[];
}

/** Git may have changed the line endings, which is no difference. */
function generatedText(path: string): string | undefined {
  const text = lstatSync(path).isFile() ? readFileSync(path, 'utf8') : '';
  return text.startsWith(HEADER) ? text.replaceAll('\r\n', '\n') : undefined;
}

function needsWriting({ path, text }: File, options: Overwriting): boolean {
  if (!lstatSync(path, { throwIfNoEntry: false })) return true;
  const existing = generatedText(path);
  if (existing !== undefined) return existing !== text;
  checkForeign(path, options);
  return true;
}

/** What would bring a folder up to date. The files' paths are relative to it. */
export function changesFor(folder: string, files: readonly File[], options: Overwriting): Changes {
  const wanted = files.map(({ path, text }) => ({ path: join(folder, path), text }));
  const present = existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith('.ts')) : [];
  return {
    write: wanted.filter((file) => needsWriting(file, options)),
    remove: present
      .map((name) => join(folder, name))
      .filter((path) => !wanted.some((file) => file.path === path) && generatedText(path) !== undefined),
  };
}

export function applyChanges({ write, remove }: Changes): void {
  replaceFiles(write);
  for (const path of remove) rmSync(path);
}
