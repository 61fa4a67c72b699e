import { chmodSync, readFileSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { ENTRIES } from './entries.mjs';
import { licenceNotices } from './notices.mjs';
import { precompiledValidators } from './validators.mjs';

/** It serves the build alone, and is not packed. */
export const ENGINE_WORKER = 'engine-worker';

export const OUTPUT = { bundle: true, format: 'esm', target: 'es2022', logLevel: 'warning' };

/**
 * Bundles the entries. Splitting leaves one copy of the runtime for them all.
 * What `dependencies` lists stays outside. The rest goes in, since chevrotain is slow to import file by file.
 */
export async function bundleTools() {
  const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
  const { metafile } = await build({
    ...OUTPUT,
    entryPoints: { ...ENTRIES, [ENGINE_WORKER]: 'scripts/build/engine-worker.mjs' },
    outdir: 'dist',
    platform: 'node',
    splitting: true,
    external: Object.keys(dependencies),
    plugins: [precompiledValidators],
    metafile: true,
  });
  chmodSync('dist/cli.js', 0o755);
  writeFileSync('dist/THIRD-PARTY-NOTICES.txt', licenceNotices(Object.keys(metafile.inputs)));
}
