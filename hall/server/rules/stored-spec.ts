/** A spec's files to and from the store. Engines are build products, so a table keeps the sources. */
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, parse, relative, resolve, sep } from 'node:path';
import {
  bundledModules,
  bundledSpecs,
  decodeText,
  isWithin,
  LIBRARY,
  packageRoot,
  replaceFile,
} from '../../../compiler/index.js';
import { StoreError, type StoredSpec } from '../store/store.js';

/** Plugins are code, and a store holds none. */
const SCRIPT = /\.[cm]?[jt]sx?$/i;

/** The sheets and levels of bundled games. */
const DATA = /\.(csv|txt)$/;

/** All that compiling a stored spec needs. */
export interface UnpackedSpec {
  readonly path: string;
  readonly text: string;
  readonly set: StoredSpec['params'];
  /** The stored texts of bundled games and modules, which stand in for those of the installed package. */
  readonly unsaved: ReadonlyMap<string, string>;
  remove(): void;
}

/** The lowest folder that a path in these files may pass through. It may climb out of a folder and back in. */
function rootOf(paths: readonly string[]): string {
  const climbs = paths.flatMap((path) => {
    const steps = decodeText(readFileSync(path)).match(/(\.\.[/\\]+)+/g) ?? [];
    return [dirname(path), ...steps.map((step) => join(dirname(path), step.replaceAll('\\', '/')))];
  });
  let root = climbs[0];
  while (root !== dirname(root) && !climbs.every((path) => isWithin(root, path))) root = dirname(root);
  return root;
}

export function packSpec(main: string, sources: readonly string[], params: StoredSpec['params']): StoredSpec {
  const bundled = join(packageRoot(), 'specs');
  const paths = [...new Set([main, ...sources].map((path) => resolve(path)))].filter(
    (it) => !SCRIPT.test(it),
  );
  const own = paths.filter((path) => !isWithin(bundled, path));
  const root = own.length > 0 ? rootOf(own) : undefined;
  // A bundled file may be named by its id or by a path, so it is kept under both if both can reach it.
  const namesOf = (path: string): string[] =>
    Object.entries({ own: root, bundled }).flatMap(([name, folder]) =>
      folder && isWithin(folder, path) ? [name, ...relative(folder, path).split(sep)].join('/') : [],
    );
  const files = paths
    .toSorted()
    .flatMap((path) => namesOf(path).map((name) => [name, readFileSync(path, 'base64')]));
  return { main: namesOf(paths[0])[0], files: Object.fromEntries(files) as StoredSpec['files'], params };
}

/** Writes the files to a new temporary folder. */
export function unpackSpec({ main, files, params }: StoredSpec): UnpackedSpec {
  const folder = mkdtempSync(join(tmpdir(), 'rulewright-spec-'));
  const remove = (): void => rmSync(folder, { recursive: true, force: true });
  const textOf = (name: string): string => decodeText(Buffer.from(files[name], 'base64'));
  const [modules, games] = [bundledModules(), bundledSpecs()];
  const unsaved = new Map<string, string>();
  for (const [name, content] of Object.entries(files)) {
    const path = join(folder, name);
    if (!isWithin(folder, path)) {
      remove();
      throw new StoreError(`A stored spec has a file outside its folder.`, 'Restore it from a backup.');
    }
    replaceFile(path, Buffer.from(content, 'base64'));
    const [origin, family] = name.split('/');
    if (origin !== 'bundled') continue;
    if (DATA.test(name)) unsaved.set(join(packageRoot(), 'specs', name.slice(origin.length)), textOf(name));
    if (!name.endsWith('.yaml')) continue;
    const installed = (family === LIBRARY ? modules : games).find(({ id }) => id === parse(name).name);
    if (installed) unsaved.set(installed.path, textOf(name));
  }
  return { path: join(folder, main), text: textOf(main), set: params, unsaved, remove };
}
