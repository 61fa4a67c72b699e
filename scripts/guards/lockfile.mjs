// A lockfile that names a registry installs only where that registry can be reached.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

export function inspect(root) {
  const files = ['package-lock.json', 'bench/package-lock.json'].filter((path) =>
    existsSync(join(root, path)),
  );
  const findings = files
    .filter((path) => /"resolved": *"https?:/.test(readFileSync(join(root, path), 'utf8')))
    .map((path) => ({
      problem: `${path} names a registry host.`,
      mend: 'Run `npm install --package-lock-only --omit-lockfile-registry-resolved` in its folder.',
    }));
  return { scanned: files.length, findings };
}
