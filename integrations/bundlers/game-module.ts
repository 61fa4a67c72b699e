/** What the bundler plugins share: telling a game from other YAML, and making it one JavaScript module with types. */
import { existsSync, readFileSync } from 'node:fs';
import { build, type Plugin } from 'esbuild';
import { isMap, parseDocument } from 'yaml';
import specSchema from '../../schemas/spec.schema.json' with { type: 'json' };
import {
  bundledSpecs,
  compile,
  findConfig,
  HEADER,
  indexDeclarations,
  readSpecFile,
  replaceFile,
  RUNTIME,
  TABLE_DECLARATIONS,
  TABLE_FILE,
  type BuildSettings,
  type Diagnostic,
  type GeneratedFile,
} from '../../compiler/index.js';

export interface BundlerSettings extends Omit<BuildSettings, 'path'> {
  /** The paths of the YAML files that are games. By default their keys decide. */
  readonly include?: RegExp;
  /** Whether to write `my-game.yaml.d.ts` beside each game. True by default. */
  readonly types?: boolean;
}

export interface GameModule {
  /** Absent if the spec has errors. */
  readonly code?: string;
  readonly diagnostics: readonly Diagnostic[];
  /** The spec, its parents and its modules, even if it has errors. */
  readonly sources: readonly string[];
}

export const YAML_FILE = /\.ya?ml$/;

/** Other tools' files use `extends` too, so most of the keys must be a spec's. A game with a slip in it still counts. */
function looksLikeGame(text: string): boolean {
  const { contents } = parseDocument(text, { uniqueKeys: false });
  if (!isMap(contents)) return false;
  const keys = contents.items.map(({ key }) => String(key));
  const parent = contents.get('extends');
  const isVariant = typeof parent === 'string' && bundledSpecs().some(({ id }) => id === parent);
  const hasRules = ['pieces', 'actions', 'phases', 'use', 'topology'].some((key) => keys.includes(key));
  const isMostlyOurs =
    2 * keys.filter((key) => Object.hasOwn(specSchema.properties, key)).length > keys.length;
  return isVariant || (isMostlyOurs && (parent !== undefined || (hasRules && keys.includes('seats'))));
}

function hasTable(files: readonly GeneratedFile[]): boolean {
  return files.some(({ path }) => path === TABLE_FILE);
}

async function bundled(files: readonly GeneratedFile[]): Promise<string> {
  const inMemory: Plugin = {
    name: 'generated-files',
    setup(host) {
      host.onResolve({ filter: /^\.\// }, ({ path }) => ({
        path: path.slice(2).replace(/js$/, 'ts'),
        namespace: 'game',
      }));
      host.onLoad({ filter: /./, namespace: 'game' }, ({ path }) => ({
        contents: files.find((file) => file.path === path)?.text,
        loader: 'ts',
      }));
    },
  };
  const exported = ['./index.js', ...(hasTable(files) ? [`./${TABLE_FILE}`] : [])].map(
    (path) => `export * from '${path}';`,
  );
  const { outputFiles } = await build({
    stdin: { contents: ['export { default } from "./index.js";', ...exported].join('\n') },
    bundle: true,
    write: false,
    format: 'esm',
    // This inlines the named constants, which makes searches about a tenth faster.
    minifySyntax: true,
    external: [RUNTIME],
    plugins: [inMemory],
  });
  return outputFiles[0].text;
}

/** A file that somebody else wrote stays, and an unchanged one is not touched, lest a watcher go round for ever. */
function writeDeclarations(path: string, text: string): void {
  const existing = existsSync(path) ? readFileSync(path, 'utf8') : HEADER;
  if (existing.startsWith(HEADER) && existing !== text) replaceFile(path, text);
}

/** Gives nothing for a file that is not a game. */
export async function gameModule(
  path: string,
  root: string,
  options: BundlerSettings,
): Promise<GameModule | undefined> {
  const { include, types = true, plugins = [], set, table } = options;
  const text = readSpecFile(path);
  if (typeof text !== 'string' || !(include ? path.search(include) >= 0 : looksLikeGame(text)))
    return undefined;
  const { files, diagnostics, sources } = await compile(text, {
    path,
    set,
    table,
    plugins: [findConfig(root) ?? [], plugins].flat(),
  });
  if (files.length === 0) return { diagnostics, sources };
  const engineTypes = indexDeclarations(files.find((file) => file.path === 'types.ts')!.text);
  const declarations = engineTypes + (table ? TABLE_DECLARATIONS : '');
  if (types && !path.includes('node_modules')) writeDeclarations(`${path}.d.ts`, declarations);
  return { code: await bundled(files), diagnostics, sources };
}
