/** Puts an engine's files on disk. Only a file that starts with the generated header is ever replaced or removed. */
import {
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { HEADER } from '../compiler/emit/module.js';
import { Failure } from './failure.js';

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

function needsWriting({ path, text }: File): boolean {
  if (!lstatSync(path, { throwIfNoEntry: false })) return true;
  const existing = generatedText(path);
  if (existing !== undefined) return existing !== text;
  throw new Failure({
    code: 'foreign-file',
    message: `${path} is in the way, and Rulewright did not write it.`,
    mend: 'Move that file, or choose another folder with --out.',
  });
}

/** What would bring a folder up to date. The files' paths are relative to it. */
export function changesFor(folder: string, files: readonly File[]): Changes {
  const wanted = files.map(({ path, text }) => ({ path: join(folder, path), text }));
  const present = existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith('.ts')) : [];
  return {
    write: wanted.filter(needsWriting),
    remove: present
      .map((name) => join(folder, name))
      .filter((path) => !wanted.some((file) => file.path === path) && generatedText(path) !== undefined),
  };
}

/** Every file is written in full beside its place before any takes it, so a full disk changes nothing. */
export function applyChanges({ write, remove }: Changes): void {
  const draftOf = (path: string): string => `${path}.${process.pid}.tmp`;
  try {
    for (const { path, text } of write) {
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(draftOf(path), text);
    }
    for (const { path } of write) renameSync(draftOf(path), path);
  } finally {
    for (const { path } of write) if (existsSync(draftOf(path))) rmSync(draftOf(path));
  }
  for (const path of remove) rmSync(path);
}
