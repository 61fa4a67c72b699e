/** Reads YAML 1.2 into a tree that keeps its positions. */
import { Composer, isMap, type Document, type ErrorCode, type YAMLError } from 'yaml';
import * as problems from '../../diagnostics/catalogue/read.js';
import { lineOf } from '../../diagnostics/lines.js';
import type { Problem } from '../../diagnostics/diagnostic.js';
import type { Reporter } from '../../diagnostics/reporter.js';
import { LIMITS } from '../../limits.js';
import { oddSpaceIn } from './characters.js';
import { Converter } from './convert.js';
import { scan } from './scan.js';
import type { MapNode, SourceFile, Span } from './tree.js';

export { readSpecFile } from '../../host/file.js';

const NOT_TEXT = /[^\P{Cc}\t\r\n]|\ufffd/u;
const QUOTE_IT = 'Put the whole value in double quotes.';
const MENDS: Partial<Record<ErrorCode, string>> = {
  BLOCK_AS_IMPLICIT_KEY:
    'Put a value that holds `: ` in double quotes. If these are two keys, give each its own line and line them up.',
  MULTILINE_IMPLICIT_KEY:
    'Put a colon and a space after the key, or indent the line if it continues the one above.',
  BAD_SCALAR_START: QUOTE_IT,
  BAD_DQ_ESCAPE: 'Write `\\\\` for a backslash, or use single quotes.',
};

/** The text as editors count it: no byte order mark, and a lone carriage return ends a line. */
export function normalised(text: string): string {
  return text.replace(/^\ufeff/, '').replace(/\r(?!\n)/g, '\n');
}

function spanAt(file: SourceFile, start: number, end = start + 1): Span {
  return { file, start: Math.min(start, file.text.length), end: Math.min(end, file.text.length) };
}

function reasonOf({ message }: YAMLError): string {
  return message.charAt(0).toLowerCase() + message.slice(1, 120);
}

/** An odd space on the lines of an error is its likely cause. */
function oddSpaceNear({ file, start, end }: Span): [Problem, Span] | undefined {
  const from = file.text.lastIndexOf('\n', start - 1) + 1;
  const odd = oddSpaceIn({ file, start: from, end: end + 1 });
  return odd && [problems.oddSpace(file.text[odd.start]), odd];
}

function syntaxError(file: SourceFile, error: YAMLError): [Problem, Span] {
  const span = spanAt(file, ...error.pos);
  if (error.code === 'TAB_AS_INDENT') return [problems.tabIndent(), span];
  return oddSpaceNear(span) ?? [problems.yamlSyntax(reasonOf(error), MENDS[error.code]), span];
}

function parseDocument(file: SourceFile, reporter: Reporter): Document.Parsed | undefined {
  const scanned = scan(file, reporter);
  if (!scanned) return undefined;
  const composer = new Composer({ schema: 'core', merge: false, uniqueKeys: false, resolveKnownTags: false });
  const [document, second] = composer.compose(scanned.tokens, true, file.text.length);
  const isNews = ({ pos }: YAMLError): boolean => !scanned.taggedLines.has(lineOf(spanAt(file, pos[0])));

  for (const warning of document.warnings.filter(isNews)) {
    reporter.report(problems.yamlWarning(reasonOf(warning)), spanAt(file, ...warning.pos));
  }
  // Errors after YAML's first mostly cascade from it, and a tab is the cause of those around it.
  const errors = document.errors.filter(isNews).sort((a, b) => a.pos[0] - b.pos[0]);
  const error = errors.find(({ code }) => code === 'TAB_AS_INDENT') ?? errors.at(0);
  if (error) reporter.report(...syntaxError(file, error));
  if (second)
    reporter.report(problems.severalDocuments(), spanAt(file, second.range[0], second.range[0] + 3));
  return document.errors.length > 0 || second ? undefined : document;
}

/** Gives nothing if the file cannot be read as a whole. A damaged part becomes a broken node. */
export function readYaml(file: SourceFile, reporter: Reporter): MapNode | undefined {
  const refuse = (problem: Problem, span: Span): undefined => void reporter.report(problem, span);
  if (Buffer.byteLength(file.text) > LIMITS.fileBytes)
    return refuse(problems.fileTooLarge(file.path), spanAt(file, 0, 0));
  const stray = NOT_TEXT.exec(file.text);
  if (stray) return refuse(problems.badEncoding(stray[0]), spanAt(file, stray.index));

  const fence = /^```.*/m.exec(file.text);
  if (fence)
    return refuse(problems.markdownFence(), spanAt(file, fence.index, fence.index + fence[0].length));

  const document = parseDocument(file, reporter);
  if (!document) return undefined;
  const { contents } = document;
  if (!isMap(contents)) {
    const span = contents ? spanAt(file, contents.range[0], contents.range[1]) : spanAt(file, 0, 0);
    return refuse(...(oddSpaceNear(span) ?? [problems.notAMap(), span]));
  }
  const converter = new Converter(file, reporter);
  const root = converter.convert(contents);
  if (converter.excess) return refuse(converter.excess.problem, converter.excess.span);
  return root.kind === 'map' ? root : undefined;
}
