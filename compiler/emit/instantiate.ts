/** Runs emitted modules in this process, with no files and without the cost of ts-morph and prettier. */
import type { Game } from '../../runtime/contract.js';
import * as runtime from '../../runtime/index.js';
import { asJavaScript, code } from './code.js';
import { RUNTIME, type Declaration, type EmittedModule } from './module.js';

type Exports = Readonly<Record<string, unknown>>;
type ModuleBody = (importing: (specifier: string) => Exports) => Exports;

export function instantiate(modules: readonly EmittedModule[]): Promise<Game> {
  return Promise.resolve(modules).then(link);
}

function link(modules: readonly EmittedModule[]): Game {
  const entries = modules.map((module) => `[${specifierOf(module)}, ${asJavaScript(functionOf(module))}]`);
  // An engine shares compiled code between equal sources, and shared code cannot treat the tables as constants.
  const source = `'use strict';\nreturn [${entries.join(',\n')}]; // ${Math.random()}`;
  const bodies = new Map(new Function(source)() as [string, ModuleBody][]);

  const loaded = new Map<string, Exports>([[RUNTIME, runtime]]);
  const importing = (specifier: string): Exports => {
    const exports = loaded.get(specifier) ?? bodies.get(specifier)?.(importing);
    if (!exports) throw new Error(`The generated game has no module ${specifier}.`);
    loaded.set(specifier, exports);
    return exports;
  };
  return importing('./index.js').default as Game;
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
      return declaration.declarations
        .map(({ name, initializer }) => `const ${name} = ${initializer};`)
        .join('\n');
    case 'Function': {
      const { name, parameters, statements } = declaration;
      return `function ${name}(${parameters.map((param) => param.name).join(', ')}) {\n${statements.join('\n')}\n}`;
    }
    default:
      return '';
  }
}
