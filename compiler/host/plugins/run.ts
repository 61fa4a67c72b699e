/** Runs one plugin. Bundling it takes TypeScript on any Node, and lets a changed file run again. */
import { randomUUID } from 'node:crypto';
import { dirname } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Plugin } from 'esbuild';
import { textOf, traceableUrl } from './trace.js';
import {
  checkTopology,
  GameError,
  IllegalActionError,
  InputError,
  newSeed,
  register,
  RuleError,
  SPECTATOR,
} from '../../../runtime/index.js';

/** What a plugin may import from the package. */
const runtime = {
  checkTopology,
  GameError,
  IllegalActionError,
  InputError,
  newSeed,
  register,
  RuleError,
  SPECTATOR,
};

export type Register = typeof register;

export interface Run {
  /** Takes in the text of each file that goes into the plugin, even if it then fails. */
  readonly texts: Map<string, string | undefined>;
  /** The `register` that one of those files imports. */
  registerFor(file: string): Register;
}

const HOST = 'rulewright';

/** Whatever copy of the package lies beside a plugin, if any, its imports must reach this process's registry. */
function hostImports(key: string): Plugin {
  return {
    name: HOST,
    setup(build) {
      build.onResolve({ filter: /^rulewright(\/runtime)?$/ }, ({ importer }) => ({
        namespace: HOST,
        path: importer,
      }));
      build.onResolve({ filter: /^file:/ }, () => ({ external: true }));
      build.onLoad({ filter: /./, namespace: HOST }, ({ path }) => ({
        contents: `export const { ${Object.keys(runtime).join()} } = globalThis['${key}'](${JSON.stringify(path)});`,
      }));
    },
  };
}

/** Notes each file's text, and keeps its `import.meta` true of the file, since the bundle has no place on disk. */
function ownFiles({ texts }: Run): Plugin {
  return {
    name: 'own-files',
    setup(build) {
      build.onLoad({ filter: /./, namespace: 'file' }, async ({ path }) => {
        const text = textOf(path);
        texts.set(path, text);
        if (!text?.includes('import.meta') || !/\.[cm]?[jt]s$/.test(path)) return undefined;
        const meta = { url: pathToFileURL(path).href, dirname: dirname(path), filename: path };
        const { code } = await build.esbuild.transform(text, {
          sourcefile: path,
          sourcemap: 'inline',
          loader: path.endsWith('ts') ? 'ts' : 'js',
          define: { 'import.meta': JSON.stringify(meta) },
        });
        return { contents: code };
      });
    },
  };
}

/** Gives the module's default export. */
export async function runPlugin(path: string, run: Run): Promise<unknown> {
  const { build } = await import('esbuild');
  const key = `rulewright plugin ${randomUUID()}`;
  const { outputFiles } = await build({
    entryPoints: [path],
    bundle: true,
    write: false,
    outfile: `${path}.js`,
    sourcemap: 'external',
    sourcesContent: false,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    logLevel: 'silent',
    // CommonJS packages in the bundle still require Node's own modules.
    banner: {
      js: `const require = process.getBuiltinModule('module').createRequire(${JSON.stringify(path)}); // ${key}`,
    },
    plugins: [hostImports(key), ownFiles(run)],
  });
  Reflect.set(globalThis, key, (file: string) => ({ ...runtime, register: run.registerFor(file) }));
  try {
    const [map, code] = ['.map', '.js'].map(
      (end) => outputFiles.find((file) => file.path.endsWith(end))?.text ?? '',
    );
    return ((await import(traceableUrl(path, code, map))) as { default?: unknown }).default;
  } finally {
    Reflect.deleteProperty(globalThis, key);
  }
}
