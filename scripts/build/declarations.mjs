import { readFileSync } from 'node:fs';
import ts from 'typescript';
import { BROWSER_ENTRIES, ENTRIES } from './entries.mjs';

/** The sources of the entries that package.json gives types for. */
function publicSources() {
  const { exports } = JSON.parse(readFileSync('package.json', 'utf8'));
  const typed = Object.values(exports).map(({ types }) => types);
  return Object.values({ ...ENTRIES, ...BROWSER_ENTRIES }).filter((path) =>
    typed.includes(`./dist/types/${path.replace(/\.ts$/, '.d.ts')}`),
  );
}

/** Writes the library's declarations to dist/types/ and each game's to dist/games/<id>/. */
export function writeDeclarations(games) {
  for (const { id, declarations } of games) ts.sys.writeFile(`dist/games/${id}/index.d.ts`, declarations);
  const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
  const { options } = ts.convertCompilerOptionsFromJson(config.compilerOptions, process.cwd());
  const program = ts.createProgram(publicSources(), {
    ...options,
    pathsBasePath: process.cwd(),
    noEmit: false,
    // `npm run typecheck` does the checking, so that an install does not wait for it.
    noCheck: true,
    declaration: true,
    emitDeclarationOnly: true,
    outDir: 'dist/types',
  });
  const { diagnostics } = program.emit();
  if (diagnostics.length > 0) {
    throw new Error(ts.formatDiagnostics(diagnostics, ts.createCompilerHost(options)));
  }
}
