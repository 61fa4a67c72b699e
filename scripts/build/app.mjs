// Bundles the playground's page, its worker and the exported page into dist/app/.
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { licenceNotices } from './notices.mjs';

const FOLDER = 'dist/app';

/** Gives the files that went in. */
async function bundled(options) {
  const { metafile } = await build({
    bundle: true,
    minify: true,
    target: 'es2022',
    outdir: FOLDER,
    logLevel: 'warning',
    metafile: true,
    ...options,
  });
  return Object.keys(metafile.inputs);
}

export async function bundleApp() {
  rmSync(FOLDER, { recursive: true, force: true });
  const [served, exported] = await Promise.all([
    // Splitting keeps the source pane's editor out until it is opened.
    bundled({ entryPoints: ['playground/app/playground.tsx'], format: 'esm', splitting: true }),
    bundled({
      entryPoints: {
        exported: 'playground/app/exported.tsx',
        worker: 'playground/app/workers/worker.ts',
        style: 'playground/app/style/index.css',
      },
      format: 'iife',
    }),
  ]);
  await bundleHall();
  const own = readFileSync('LICENSE', 'utf8');
  writeFileSync(`${FOLDER}/exported-notices.txt`, `Rulewright\n\n${own}\n${licenceNotices(exported)}`);
  writeFileSync(`${FOLDER}/THIRD-PARTY-NOTICES.txt`, licenceNotices([...served, ...exported]));
}

/** The hall's page goes into dist/hall/. */
export async function bundleHall() {
  const inputs = await bundled({
    entryPoints: { hall: 'hall/app/hall.tsx', style: 'hall/app/style.css' },
    format: 'esm',
    outdir: 'dist/hall',
  });
  writeFileSync('dist/hall/THIRD-PARTY-NOTICES.txt', licenceNotices(inputs));
}
