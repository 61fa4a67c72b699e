// esbuild splits chunks by the files that an entry can reach, so one name from a room's index.ts would load the whole
// room. This points each such import at the file that declares the name, which halves the start-up of a command.
import { readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';

const NAMED = /^(import|export) \{([^}]*)\} from '(\.[^']*)';/gm;
const LAZY = /const \{([\w\s,]*)\} = await import\('(\.[^']*\/index\.js)'\);/g;

const sourceOf = (from, specifier) => resolve(dirname(from), specifier.replace(/\.js$/, '.ts'));

/** The values in `a, b as c, type D`, each as its name there and its name here. */
const valuesIn = (list) =>
  list
    .split(',')
    .map((item) => item.trim())
    .filter((item) => item && !item.startsWith('type '))
    .map((item) => item.split(' as '))
    .map(([there, here = there]) => [there, here]);

export function directImports() {
  const indexes = new Map();
  function reexportsOf(path) {
    if (!indexes.has(path)) {
      const statements = [...readFileSync(path, 'utf8').matchAll(NAMED)].filter(
        ([, word]) => word === 'export',
      );
      const entries = statements.flatMap(([, , list, specifier]) =>
        valuesIn(list).map(([there, here]) => [here, [sourceOf(path, specifier), there]]),
      );
      indexes.set(path, new Map(entries));
    }
    return indexes.get(path);
  }
  function declarationOf(path, name) {
    const next = path.endsWith('index.ts') && reexportsOf(path).get(name);
    return next ? declarationOf(...next) : [path, name];
  }
  const direct = (path, list, specifier, print) =>
    valuesIn(list)
      .map(([there, here]) => {
        const [file, name] = declarationOf(sourceOf(path, specifier), there);
        return print(name, here, JSON.stringify(file));
      })
      .join(' ');
  const rewritten = (path) =>
    readFileSync(path, 'utf8')
      .replace(NAMED, (statement, word, list, specifier) =>
        specifier.endsWith('/index.js')
          ? direct(
              path,
              list,
              specifier,
              (name, here, file) => `${word} { ${name} as ${here} } from ${file};`,
            )
          : statement,
      )
      .replace(LAZY, (_, list, specifier) =>
        direct(
          path,
          list,
          specifier,
          (name, here, file) => `const { ${name}: ${here} } = await import(${file});`,
        ),
      );
  return {
    name: 'direct-imports',
    setup: (build) =>
      build.onLoad({ filter: /\.ts$/ }, ({ path }) => ({ contents: rewritten(path), loader: 'ts' })),
  };
}
