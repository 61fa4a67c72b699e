// Installs the dependencies unless they are there already. It must run on Node alone.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './files.mjs';

function manifestIn(folder) {
  const path = join(ROOT, folder, 'package.json');
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : {};
}

const { dependencies, devDependencies } = manifestIn('.');
const { packages: locked } = JSON.parse(readFileSync(join(ROOT, 'package-lock.json'), 'utf8'));
const isInstalled = Object.keys({ ...dependencies, ...devDependencies })
  .map((name) => `node_modules/${name}`)
  .every((folder) => folder in locked && manifestIn(folder).version === locked[folder].version);

if (!isInstalled) {
  console.error('Installing the dependencies.');
  // No dependency needs its install script, and our own `prepare` would build before its turn.
  const { status } = spawnSync(
    'npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error',
    {
      cwd: ROOT,
      shell: true,
      stdio: ['ignore', process.stderr, process.stderr],
    },
  );
  process.exitCode = status ?? 1;
}
