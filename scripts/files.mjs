import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

/** The files below some folders of `root`, as sorted relative paths with `/`. A missing folder has none. */
export function filesUnder(root, folders, pattern = /./) {
  return folders
    .filter((folder) => existsSync(join(root, folder)))
    .flatMap((folder) =>
      readdirSync(join(root, folder), { withFileTypes: true }).flatMap((entry) => {
        const path = `${folder}/${entry.name}`;
        if (entry.isDirectory()) return filesUnder(root, [path], pattern);
        return pattern.test(path) ? [path] : [];
      }),
    )
    .sort();
}
