// Rewrites the generated parts of docs/, or of the pages named. With --check it writes nothing, and fails if one is stale.
import { rmSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { OUTPUT } from './build/bundle.mjs';
import { ROOT } from './files.mjs';

process.chdir(ROOT);
// The writers import the compiler's source, which finds specs/ only from inside the package.
const outfile = `dist/docs-${process.pid}.mjs`;
try {
  await build({
    ...OUTPUT,
    entryPoints: ['scripts/docs/index.ts'],
    outfile,
    platform: 'node',
    packages: 'external',
  });
  const { updateDocs } = await import(pathToFileURL(outfile).href);
  const args = process.argv.slice(2);
  const pages = args.filter((arg) => arg !== '--check');
  process.exitCode = (await updateDocs(pages, { check: args.includes('--check') })) ? 0 : 1;
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
} finally {
  rmSync(outfile, { force: true });
}
