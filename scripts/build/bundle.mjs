import { chmodSync, readFileSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { licenceNotices } from './notices.mjs';
import { precompiledValidators } from './validators.mjs';

export const OUTPUT = { bundle: true, format: 'esm', target: 'es2022', logLevel: 'warning' };

/**
 * Bundles the library, the runtime and the command. Splitting leaves one copy of the runtime for all three.
 * What `dependencies` lists stays outside. The rest goes in, since chevrotain is slow to import file by file.
 */
export async function bundleTools() {
  const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
  const { metafile } = await build({
    ...OUTPUT,
    entryPoints: { index: 'compiler/index.ts', runtime: 'runtime/index.ts', cli: 'cli/main.ts' },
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
