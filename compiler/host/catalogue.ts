/** The games and modules that come with the package, found by scanning its `specs` folder. */
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export interface Bundled {
  readonly id: string;
  /** Its folder under `specs`. */
  readonly family: string;
  readonly path: string;
}

export const LIBRARY = 'lib';

function isPackageRoot(folder: string): boolean {
  const manifest = join(folder, 'package.json');
  return (
    existsSync(manifest) &&
    (JSON.parse(readFileSync(manifest, 'utf8')) as { name?: string }).name === 'rulewright'
  );
}

/** This file lies at different depths in the source and in a build, so the root is searched for. */
export function packageRoot(): string {
  let folder = dirname(fileURLToPath(import.meta.url));
  while (!isPackageRoot(folder)) {
    if (folder === dirname(folder))
      throw new Error('The rulewright package is incomplete. Install it again.');
    folder = dirname(folder);
  }
  return folder;
}

function scan(isWanted: (family: string) => boolean): Bundled[] {
  const specs = join(packageRoot(), 'specs');
  if (!existsSync(specs)) return [];
  return readdirSync(specs, { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && isWanted(entry.name))
    .flatMap(({ name: family }) =>
      readdirSync(join(specs, family))
        .filter((name) => name.endsWith('.yaml') && !name.startsWith('.'))
        .map((name) => ({ id: basename(name, '.yaml'), family, path: join(specs, family, name) })),
    )
    .sort((a, b) => (a.id < b.id ? -1 : 1));
}

/** In order of id. */
export function bundledSpecs(): Bundled[] {
  return scan((family) => family !== LIBRARY);
}

export function bundledModules(): Bundled[] {
  return scan((family) => family === LIBRARY);
}
