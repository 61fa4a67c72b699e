/** The table in docs/reference/api.md is the promise. A released name leaves it only with an upgrade step in the changelog. */
import { posix } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { textOf } from './pages.js';

const { exports: entries } = JSON.parse(textOf('package.json')) as {
  exports: Record<string, string | { types: string }>;
};

/** Each entry point that has code, with its source. One generated game stands for all. */
const SOURCES = Object.entries(entries).flatMap(([entry, target]) => {
  if (typeof target === 'string' || entry === './internal') return [];
  const path = target.types.replace('./dist/types/', '').replace('./dist/games/*', 'generated/chess');
  return [[posix.join('rulewright', entry.replace('*', '<id>')), path.replace(/\.d\.ts$/, '.ts')]];
});

const PROMISED = new Map(
  Array.from(
    textOf('docs/reference/api.md')
      .split('## Every export')[1]
      .matchAll(/^\| `(.+?)` +\|(.*)$/gm),
    ([, entry, row]) => [entry, Array.from(row.matchAll(/`(\w+)`/g), ([, name]) => name).sort()],
  ),
);

function namesIn(statement: ts.Statement, path: string): string[] {
  if (ts.isExportAssignment(statement)) return ['default'];
  if (ts.isExportDeclaration(statement)) {
    const { exportClause: clause, moduleSpecifier: from } = statement;
    if (clause) return (ts.isNamedExports(clause) ? clause.elements : [clause]).map(({ name }) => name.text);
    return exportsOf(posix.join(path, '..', (from as ts.StringLiteral).text.replace(/\.js$/, '.ts')));
  }
  const modifiers = ts.canHaveModifiers(statement) ? ts.getModifiers(statement) : undefined;
  const has = (kind: ts.SyntaxKind): boolean =>
    modifiers?.some((modifier) => modifier.kind === kind) ?? false;
  if (!has(ts.SyntaxKind.ExportKeyword)) return [];
  if (has(ts.SyntaxKind.DefaultKeyword)) return ['default'];
  const declarations = ts.isVariableStatement(statement)
    ? statement.declarationList.declarations
    : [statement as ts.DeclarationStatement];
  return declarations.map(({ name }) => (name as ts.Identifier).text);
}

function exportsOf(path: string): string[] {
  const { statements } = ts.createSourceFile(path, textOf(path), ts.ScriptTarget.Latest);
  return [...new Set(statements.flatMap((statement) => namesIn(statement, path)))];
}

test('the manual lists every entry point', () => {
  expect([...PROMISED.keys()].sort()).toEqual(SOURCES.map(([entry]) => entry).sort());
});

test.each(SOURCES)('%s exports just what the manual lists', (entry, path) => {
  expect(exportsOf(path).sort()).toEqual(PROMISED.get(entry));
});
