/** Diagnostics and limits, read from their declarations and the comments on them. */
import { readdirSync, readFileSync } from 'node:fs';
import ts from 'typescript';
import { LIMITS } from '../../compiler/limits.js';
import { code, paragraphs, table } from './markdown.js';

const CATALOGUE = 'compiler/diagnostics/catalogue';
/** The files of the stages, in running order. Any other follows them. */
const STAGES = ['read.ts', 'validate.ts', 'compose.ts', 'parse.ts', 'check.ts'];

const sourceAt = (path: string): ts.SourceFile =>
  ts.createSourceFile(path, readFileSync(path, 'utf8'), ts.ScriptTarget.Latest, true);

function descendants(node: ts.Node): ts.Node[] {
  return node.getChildren().flatMap((child) => [child, ...descendants(child)]);
}

function commentOn(node: ts.Node): string | undefined {
  return ts.getTextOfJSDocComment(node.getChildren().filter(ts.isJSDoc).at(-1)?.comment);
}

/** A message, with an ellipsis for each part that is filled in. */
function wordingOf(node: ts.Node | undefined): string | undefined {
  if (node && ts.isStringLiteralLike(node)) return node.text;
  if (!node || !ts.isTemplateExpression(node)) return undefined;
  return [node.head.text, ...node.templateSpans.map(({ literal }) => literal.text)].join('…');
}

/** The code and the message of `{ code, message, mend }` or `problem(code, message, mend)`. */
function partsOf(node: ts.Node): readonly (ts.Node | undefined)[] {
  if (ts.isCallExpression(node) && node.expression.getText() === 'problem') return node.arguments;
  if (!ts.isObjectLiteralExpression(node)) return [];
  const properties = node.properties.filter(ts.isPropertyAssignment);
  return ['code', 'message'].map((key) => properties.find(({ name }) => name.getText() === key)?.initializer);
}

interface Entry {
  readonly name: string;
  readonly cause: string | undefined;
}

function entriesOf(source: ts.SourceFile): Entry[] {
  return source.statements.flatMap((statement) =>
    descendants(statement).flatMap((node) => {
      const [name, message] = partsOf(node).map(wordingOf);
      return name === undefined ? [] : [{ name, cause: commentOn(statement) ?? message }];
    }),
  );
}

export function diagnosticsReference(): string {
  const files = new Set([...STAGES, ...readdirSync(CATALOGUE).sort()]);
  const sections = Array.from(files, (file) => {
    const source = sourceAt(`${CATALOGUE}/${file}`);
    const causes = new Map<string, string>();
    for (const { name, cause } of entriesOf(source)) {
      if (!cause) throw new Error(`Give ${name} in ${source.fileName} a /** comment */ that says its cause.`);
      causes.set(name, causes.has(name) ? `${causes.get(name)} Or: ${cause}` : cause);
    }
    const rows = Array.from(causes, ([name, cause]) => [code(name), cause]);
    const topic = /^\/\*\*(.*?)\*\//s.exec(source.text)?.[1].trim() ?? '';
    return paragraphs(`### ${topic.replace(/\.$/, '')}`, table(['code', 'cause'], rows));
  });
  return paragraphs(...sections);
}

export function limitsReference(): string {
  const source = sourceAt('compiler/limits.ts');
  const properties = descendants(source).filter(ts.isPropertyAssignment);
  const rows = Object.entries(LIMITS).map(([key, limit]) => {
    const property = properties.find(({ name }) => name.getText() === key);
    const what = property && commentOn(property);
    if (!what)
      throw new Error(`Give ${key} in ${source.fileName} a /** comment */ that says what it bounds.`);
    return [what.replace(/\.$/, ''), limit.toLocaleString('en')];
  });
  return table(['what', 'at most'], rows);
}
