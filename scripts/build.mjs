// Builds the package into dist/, unless no source has changed since the last good build.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { filesUnder, ROOT } from './files.mjs';

const STAMP = 'dist/.stamp';
const SOURCE_FOLDERS = ['runtime', 'compiler', 'referee', 'cli', 'schemas', 'specs', 'scripts'];
const SETTINGS = ['package.json', 'package-lock.json', 'tsconfig.json'];

function fingerprint() {
  const hash = createHash('sha256');
  for (const path of [...SETTINGS, ...filesUnder(ROOT, SOURCE_FOLDERS)]) {
    hash.update(`${path}\0`).update(readFileSync(path));
  }
  return hash.digest('hex');
}

async function build() {
  const { bundleTools } = await import('./build/bundle.mjs');
  const { compileCatalogue } = await import('./build/catalogue.mjs');
  const { writeDeclarations } = await import('./build/declarations.mjs');
  console.error('Building the package and compiling the bundled games.');
  rmSync('dist', { recursive: true, force: true });
  await bundleTools();
  const { entries, isComplete } = await compileCatalogue();
  writeDeclarations(entries);
  return isComplete;
}

process.chdir(ROOT);
const stamp = fingerprint();
if (!existsSync(STAMP) || readFileSync(STAMP, 'utf8') !== stamp) {
  if (await build()) writeFileSync(STAMP, stamp);
  else process.exitCode = 1;
}
