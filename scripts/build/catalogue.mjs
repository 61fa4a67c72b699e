import { spawnSync } from 'node:child_process';
import { build } from 'esbuild';
import { filesUnder } from '../files.mjs';
import { OUTPUT } from './bundle.mjs';

/** The TypeScript of every bundled game. It is there to read, and is not packed. */
export const ENGINES = 'dist/engines';

/** Compiles the bundled specs with the command just built, and bundles each as `dist/games/<id>.js`. */
export async function compileCatalogue() {
  const { status } = spawnSync(process.execPath, ['dist/cli.js', 'build', 'specs', '--out', ENGINES], {
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  const entries = filesUnder('.', [ENGINES], /\/index\.ts$/);
  await build({
    ...OUTPUT,
    entryPoints: entries.map((path) => ({ in: path, out: path.split('/').at(-2) })),
    outdir: 'dist/games',
    platform: 'neutral',
    external: ['rulewright/runtime'],
  });
  return { entries, isComplete: status === 0 };
}
