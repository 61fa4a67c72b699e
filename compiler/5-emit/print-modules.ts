/** Turns emitted modules into formatted TypeScript files. */
import type { StatementStructures } from 'ts-morph';
import { formatTypeScript } from './format.js';
import { asTypeScript } from './code.js';
import { HEADER, type Declaration, type EmittedModule, type Groups } from './module.js';

export interface GeneratedFile {
  readonly path: string;
  readonly text: string;
}

export async function printModules(modules: readonly EmittedModule[]): Promise<GeneratedFile[]> {
  // It takes half a second to load, which `load` and `check` need not pay.
  const { Project, StructureKind, VariableDeclarationKind } = await import('ts-morph');
  const project = new Project({ useInMemoryFileSystem: true, skipLoadingLibFiles: true });

  const structureOf = (declaration: Declaration, index: number): StatementStructures =>
    ({
      ...declaration,
      kind: StructureKind[declaration.kind],
      ...(declaration.kind === 'VariableStatement' && { declarationKind: VariableDeclarationKind.Const }),
      ...(declaration.kind === 'Function' &&
        declaration.groups && {
          statements: [...structuresOf(declaration.groups), ...declaration.statements.map((it) => `\n${it}`)],
        }),
      ...(index === 0 && { leadingTrivia: '\n' }),
    }) as StatementStructures;
  const structuresOf = (groups: Groups): StatementStructures[] =>
    groups.flatMap((group) => group.map(structureOf));

  return Promise.all(
    modules.map(async ({ path, groups }) => {
      const structures = structuresOf(groups);
      // A file with no import or export would be a script.
      const statements = structures.length > 0 ? structures : ['\nexport {};'];
      const text = project.createSourceFile(path, { statements }).getFullText();
      return { path, text: await formatTypeScript(`${HEADER}\n\n${asTypeScript(text)}`) };
    }),
  );
}
