// Bundles a fuzzer's entry with the compiler's source, and runs it with the rest of this command's arguments.
import { readFileSync, rmSync } from 'node:fs';
import { build } from 'esbuild';
import { OUTPUT } from './build/bundle.mjs';
import { precompiledValidators } from './build/validators.mjs';

const [entry] = process.argv.splice(2, 1);
const BUNDLE = `dist/fuzz-${process.pid}.js`;

const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
await build({
  ...OUTPUT,
  entryPoints: [entry],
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
