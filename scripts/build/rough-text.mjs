const from = ({ moduleSpecifier }) => `from ${JSON.stringify(moduleSpecifier)};`;
const typeOnly = ({ isTypeOnly }) => (isTypeOnly ? 'type ' : '');
const typed = ({ name, type }) => (type ? `${name}: ${type}` : name);
const braced = (names) => `{ ${names.join(', ')} }`;

const PRINTERS = {
  ImportDeclaration: (it) =>
    `import ${typeOnly(it)}${it.namespaceImport ? `* as ${it.namespaceImport}` : braced(it.namedImports.map(({ name }) => name))} ${from(it)}`,
  ExportDeclaration: (it) =>
    `export ${typeOnly(it)}${it.namedExports ? braced(it.namedExports) : '*'} ${from(it)}`,
  ExportAssignment: (it) => `export default ${it.expression};`,
  TypeAlias: (it) => `type ${it.name} = ${it.type};`,
  Interface: (it) =>
    `interface ${it.name}${it.extends.length > 0 ? ` extends ${it.extends.join(', ')}` : ''} ${braced(it.properties.map(typed))}`,
  VariableStatement: (it) =>
    `const ${it.declarations.map((each) => `${typed(each)} = ${each.initializer}`).join(', ')};`,
  Function: (it) =>
    `function ${it.name}(${it.parameters.map(typed).join(', ')}): ${it.returnType} {\n${it.statements.join('\n')}\n}`,
};

/** An emitted module as valid, unformatted TypeScript. */
export function roughText({ groups }) {
  const lines = groups
    .flat()
    .flatMap((it) => [
      ...(it.docs ?? []).map((doc) => `/** ${doc} */`),
      `${it.isExported ? 'export ' : ''}${PRINTERS[it.kind](it)}`,
    ]);
  return `${lines.join('\n')}\n`;
}
