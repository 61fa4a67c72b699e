import { build } from 'esbuild';
import typescript from 'typescript';

async function sourcesModule() {
  const { outputFiles } = await build({
    entryPoints: ['compiler/5-emit/wasm/runtime/read-sources.ts'],
    bundle: true,
    format: 'esm',
    platform: 'node',
    write: false,
  });
  const { readSources } = await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
  return `let sources;
export const runtimeSources = () => (sources ??= JSON.parse(${JSON.stringify(JSON.stringify(readSources(typescript, 'runtime')))}));`;
}

/** An esbuild plugin that reads the runtime's source now, so that compiling to WebAssembly needs no TypeScript. */
export const parsedRuntime = {
  name: 'parsed-runtime',
  setup(build) {
    build.onLoad({ filter: /wasm[/\\]runtime[/\\]sources\.ts$/ }, async () => ({
      contents: await sourcesModule(),
      loader: 'js',
    }));
  },
};
