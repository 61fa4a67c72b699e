import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { filesUnder, ROOT } from './files.mjs';

const STAMP = join(ROOT, 'dist/.stamp');
const SOURCE_FOLDERS = [
  'runtime',
  'compiler',
  'ui',
  'bots',
  'match',
  'integrations',
  'exports',
  'referee',
  'playground',
  'hall',
  'cli',
  'schemas',
  'specs',
  'scripts',
];
const SETTINGS = ['package.json', 'package-lock.json', 'tsconfig.json'];

/** Of all that dist/ is made from. */
export function fingerprint() {
  const hash = createHash('sha256');
  for (const path of [...SETTINGS, ...filesUnder(ROOT, SOURCE_FOLDERS)]) {
    hash.update(`${path}\0`).update(readFileSync(join(ROOT, path)));
  }
  return hash.digest('hex');
}

export function isBuilt() {
  return existsSync(STAMP) && readFileSync(STAMP, 'utf8') === fingerprint();
}

export function markBuilt(stamp) {
  writeFileSync(STAMP, stamp);
}
