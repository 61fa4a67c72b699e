/** Runs emitted modules in this process, with no files and without the cost of ts-morph and prettier. */
import type { Game } from '../../runtime/index.js';
import { asJavaScript, code } from './code.js';
import { link } from './link/index.js';
import type { Declaration, EmittedModule } from './module.js';
import { bareText } from './rough-text.js';

export function instantiate(modules: readonly EmittedModule[]): Promise<Game> {
  return Promise.resolve(modules).then(engineSource).then(link);
}

/** The modules as one piece of JavaScript, for `link`. */
export function engineSource(modules: readonly EmittedModule[]): string {
  const entries = modules.map((module) => `[${specifierOf(module)}, ${asJavaScript(functionOf(module))}]`);
  return `'use strict';\nreturn [${entries.join(',\n')}];`;
}

function specifierOf({ path }: EmittedModule): string {
  return String(code`${`./${path.replace(/\.ts$/, '.js')}`}`);
}

/** A module as a function, in which imports are plain constants. No name from a spec has a `$`. */
function functionOf({ groups }: EmittedModule): string {
  const declarations = groups.flat();
  const exported = declarations.flatMap(exportsOf);
  return `($import) => {\n${declarations.map(plainText).join('\n')}\nreturn { ${exported.join(', ')} };\n}`;
}

function exportsOf(declaration: Declaration): string[] {
  if (declaration.kind === 'ExportAssignment') return [`default: ${declaration.expression}`];
  if (declaration.kind === 'Function') return declaration.isExported ? [declaration.name] : [];
  const isExported = declaration.kind === 'VariableStatement' && declaration.isExported;
  return isExported ? declaration.declarations.map(({ name }) => name) : [];
}

function plainText(declaration: Declaration): string {
  switch (declaration.kind) {
    case 'ImportDeclaration': {
      const { isTypeOnly, namespaceImport, namedImports = [], moduleSpecifier } = declaration;
      const target = namespaceImport ?? `{ ${namedImports.map(({ name }) => name).join(', ')} }`;
      return isTypeOnly ? '' : `const ${target} = $import(${code`${moduleSpecifier}`});`;
    }
    case 'VariableStatement':
    case 'Function':
      return bareText(declaration);
    default:
      return '';
  }
}
