/** Prints modules that nobody will read, without the cost of ts-morph and prettier. */
import { code, markAsType } from './code.js';
import type { Declaration, EmittedModule } from './module.js';

const typed = (it: { name: string; type?: string; hasQuestionToken?: boolean }): string =>
  it.type ? it.name + markAsType(`${it.hasQuestionToken ? '?' : ''}: ${it.type}`) : it.name;
const braced = (names: readonly string[]): string => `{ ${names.join(', ')} }`;
const typeWord = ({ isTypeOnly }: { isTypeOnly?: boolean }): string => (isTypeOnly ? 'type ' : '');

/** A declaration without its comment and its `export`. Types are marked, so `asJavaScript` can drop them. */
export function bareText(it: Declaration): string {
  switch (it.kind) {
    case 'ImportDeclaration': {
      const names = it.namespaceImport
        ? `* as ${it.namespaceImport}`
        : braced((it.namedImports ?? []).map(({ name }) => name));
      return `import ${typeWord(it)}${names} from ${code`${it.moduleSpecifier}`};`;
    }
    case 'ExportDeclaration':
      return `export ${typeWord(it)}${it.namedExports ? braced(it.namedExports) : '*'}${it.moduleSpecifier ? ` from ${code`${it.moduleSpecifier}`}` : ''};`;
    case 'ExportAssignment':
      return `export default ${it.expression};`;
    case 'TypeAlias':
      return `type ${it.name} = ${it.type};`;
    case 'Interface':
      return `interface ${it.name}${it.extends.length > 0 ? ` extends ${it.extends.join(', ')}` : ''} ${braced(it.properties.map(typed))}`;
    case 'VariableStatement':
      return `const ${it.declarations.map((each) => `${typed(each)} = ${each.initializer}`).join(', ')};`;
    case 'Function': {
      const head = typed({ name: `${it.name}(${it.parameters.map(typed).join(', ')})`, type: it.returnType });
      return `function ${head} {\n${[...(it.groups ?? []).flat().map(bareText), ...it.statements].join('\n')}\n}`;
    }
  }
}

/** A module as valid, unformatted TypeScript, once `asTypeScript` has taken the marks out. */
export function roughText({ groups }: EmittedModule): string {
  const lines = groups
    .flat()
    .flatMap((it) =>
      'docs' in it
        ? [...it.docs.map((doc) => `/** ${doc} */`), `${it.isExported ? 'export ' : ''}${bareText(it)}`]
        : bareText(it),
    );
  return `${lines.join('\n')}\n`;
}
