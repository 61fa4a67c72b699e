// Builds the package into dist/, unless no source has changed since the last good build.
import { rmSync } from 'node:fs';
import { ROOT } from './files.mjs';
import { fingerprint, isBuilt, markBuilt } from './stamp.mjs';

async function build() {
  const { bundleApp } = await import('./build/app.mjs');
  const { bundleTools } = await import('./build/bundle.mjs');
  const { compileCatalogue } = await import('./build/catalogue.mjs');
  const { writeDeclarations } = await import('./build/declarations.mjs');
  console.error('Building the package and compiling the bundled games.');
  rmSync('dist', { recursive: true, force: true });
  await bundleTools();
  await bundleApp();
  const { games, isComplete } = await compileCatalogue();
  writeDeclarations(games);
  return isComplete;
}

process.chdir(ROOT);
if (!isBuilt()) {
  const stamp = fingerprint();
  if (await build()) markBuilt(stamp);
  else process.exitCode = 1;
}
