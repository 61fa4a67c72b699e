import { relative, sep } from 'node:path';
import ts from 'typescript';
import { ENGINES } from './catalogue.mjs';

/** Writes the library's declarations to dist/types/ and each game's to dist/games/<id>/. */
export function writeDeclarations(gameEntries) {
  const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
  const { options } = ts.convertCompilerOptionsFromJson(config.compilerOptions, process.cwd());
  const program = ts.createProgram(['compiler/index.ts', 'runtime/index.ts', ...gameEntries], {
    ...options,
    pathsBasePath: process.cwd(),
    noEmit: false,
    // `npm run typecheck` does the checking, so that an install does not wait for it.
    noCheck: true,
    declaration: true,
    emitDeclarationOnly: true,
    outDir: 'dist/types',
  });
  const { diagnostics } = program.emit(undefined, (path, text) => {
    const portable = relative('.', path).replaceAll(sep, '/');
    ts.sys.writeFile(portable.replace(`dist/types/${ENGINES}/`, 'dist/games/'), text);
  });
  if (diagnostics.length > 0) {
    throw new Error(ts.formatDiagnostics(diagnostics, ts.createCompilerHost(options)));
  }
}
