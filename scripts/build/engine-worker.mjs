// Compiles one bundled game to dist/games/<id>.js. Nobody reads the TypeScript on the way, so it skips ts-morph and
// prettier, which would treble the time that an install takes.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { formatDiagnostic } from '../../compiler/diagnostics/index.js';
import { asJavaScript, asTypeScript } from '../../compiler/5-emit/code.js';
import { indexDeclarations } from '../../compiler/5-emit/index.js';
import { roughText } from '../../compiler/5-emit/rough-text.js';
import { emitWithWasm } from '../../compiler/5-emit/with-wasm.js';
import { optimise } from '../../compiler/4-optimize/index.js';
import { analyse } from '../../compiler/pipeline.js';
import { thumbnailOf } from '../../playground/server/bundle.js';

export { bundledSpecs } from '../../compiler/1-parse/compose/index.js';

function inMemory(files) {
  return {
    name: 'in-memory',
    setup(build) {
      build.onResolve({ filter: /^\.\// }, ({ path }) => ({
        path: path.slice(2).replace(/\.js$/, '.ts'),
        namespace: 'game',
      }));
      build.onLoad({ filter: /./, namespace: 'game' }, ({ path }) => ({
        contents: files[path],
        loader: 'ts',
      }));
    },
  };
}

/** Gives the game's declarations, or else what is wrong with it. */
export default async function compileGame({ id, path, output }) {
  const { program, present, reporter } = await analyse(readFileSync(path, 'utf8'), { path });
  if (!program) return { id, problems: reporter.diagnostics.map((it) => formatDiagnostic(it)).join('\n') };
  mkdirSync('dist/thumbnails', { recursive: true });
  writeFileSync(`dist/thumbnails/${id}.json`, JSON.stringify(thumbnailOf({ program, present })));
  const texts = new Map(emitWithWasm(optimise(program)).map((module) => [module.path, roughText(module)]));
  const files = Object.fromEntries([...texts].map(([name, text]) => [name, asJavaScript(text)]));
  await build({
    ...output,
    entryPoints: ['./index.js'],
    outfile: `dist/games/${id}.js`,
    platform: 'neutral',
    external: ['rulewright/internal'],
    plugins: [inMemory(files)],
  });
  return { id, declarations: indexDeclarations(asTypeScript(texts.get('types.ts'))) };
}
