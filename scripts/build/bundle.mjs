import { chmodSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { build } from 'esbuild';
import { restoreConstants } from './constants.mjs';
import { directImports } from './direct-imports.mjs';
import { BROWSER_ENTRIES, ENTRIES } from './entries.mjs';
import { licenceNotices } from './notices.mjs';
import { parsedRuntime } from './runtime-sources.mjs';
import { precompiledValidators } from './validators.mjs';

/** It serves the build alone, and is not packed. */
export const ENGINE_WORKER = 'engine-worker';

export const OUTPUT = { bundle: true, format: 'esm', target: 'es2022', logLevel: 'warning' };

/** Every compile needs these, and importing them file by file would be a tenth of `check`. */
const ALWAYS_LOADED = ['ajv', 'yaml'];

const yamlAsModules = () =>
  join(dirname(createRequire(import.meta.url).resolve('yaml/package.json')), 'browser/index.js');

/**
 * `link` imports all of `rulewright/internal` as one object. Bundled in, that object would land in a chunk that games
 * import, and keep the whole runtime in their bundles.
 */
const wholeInternalEntry = {
  name: 'whole-internal-entry',
  setup(build) {
    build.onResolve({ filter: /runtime\/internal\.js$/ }, () => ({ path: './internal.js', external: true }));
  },
};

/**
 * Bundles the entries. Splitting leaves one copy of the runtime for them all.
 * Most of what `dependencies` lists stays outside. The rest goes in, since chevrotain is slow to import file by file.
 */
export async function bundleTools() {
  const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
  const { metafile } = await build({
    ...OUTPUT,
    entryPoints: { ...ENTRIES, [ENGINE_WORKER]: 'scripts/build/engine-worker.mjs' },
    outdir: 'dist',
    platform: 'node',
    splitting: true,
    external: Object.keys(dependencies).filter((name) => !ALWAYS_LOADED.includes(name)),
    // Its build for Node is CommonJS, and calls `require`.
    alias: { yaml: yamlAsModules() },
    plugins: [wholeInternalEntry, precompiledValidators, parsedRuntime, directImports()],
    metafile: true,
  });
  for (const [path, { inputs }] of Object.entries(metafile.outputs)) {
    const sources = Object.keys(inputs);
    if (sources.length > 0 && sources.every((source) => /^(runtime|bots)\//.test(source)))
      restoreConstants(path);
  }
  await build({ ...OUTPUT, entryPoints: BROWSER_ENTRIES, outdir: 'dist' });
  chmodSync('dist/cli.js', 0o755);
  writeFileSync('dist/THIRD-PARTY-NOTICES.txt', licenceNotices(Object.keys(metafile.inputs)));
}
