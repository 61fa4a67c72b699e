// Bundles tests/fuzz/main.ts with the compiler's source, and runs it with this command's arguments.
import { readFileSync, rmSync } from 'node:fs';
import { build } from 'esbuild';
import { OUTPUT } from './build/bundle.mjs';
import { precompiledValidators } from './build/validators.mjs';

const BUNDLE = 'dist/fuzz.js';

const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
await build({
  ...OUTPUT,
  entryPoints: ['tests/fuzz/main.ts'],
  outfile: BUNDLE,
  platform: 'node',
  external: Object.keys(dependencies),
  plugins: [precompiledValidators],
});
try {
  await import(`../${BUNDLE}`);
} finally {
  rmSync(BUNDLE, { force: true });
}
