import { resolve } from 'node:path';
import {
  analyse,
  readYaml,
  Reporter,
  validateModule,
  type Diagnostic,
  type Place,
} from '../../../compiler/index.js';
import { readLeniently } from './reading.js';
import { isModule } from './role.js';
import { survey } from './survey.js';
import type { Diagnosis, Document, Finding, Fix, Range } from './types.js';
import { NAME, unmarked } from './words.js';

/** Whether these are wrong depends on the game that uses a module. */
const OF_THE_GAME = [
  'unknown-name',
  'wrong-type',
  'wrong-use',
  'not-constant',
  'missing-key',
  'not-assignable',
  'bad-value',
  'name-clash',
];

/** A "did you mean" becomes an edit of the misspelt name, which the message quotes and the range holds. */
function fixesOf({ message, mend }: Diagnostic, text: string, range: Range): Fix[] {
  const meant = /Did you mean [`"](.+?)[`"]\?/.exec(mend)?.[1];
  if (meant === undefined) return [];
  const marked = text.slice(range.from, range.to);
  const isApart = (index: number): boolean => !NAME.test(marked.charAt(index));
  for (const [, written] of message.matchAll(/[`"](.+?)[`"]/g)) {
    for (let at = marked.indexOf(written); at >= 0; at = marked.indexOf(written, at + 1)) {
      if (!isApart(at - 1) || !isApart(at + written.length)) continue;
      const from = range.from + at;
      return [{ title: `Change to ${meant}`, from, to: from + written.length, text: meant }];
    }
  }
  return [];
}

/** Places the diagnostics of a compilation in its document, and adds their fixes. */
export function findingsOf(document: Document, diagnostics: readonly Diagnostic[]): Finding[] {
  const { text, shift } = unmarked(document.text);
  const starts = [0, ...Array.from(text.matchAll(/\n/g), ({ index }) => index + 1)];
  const offsetOf = (line: number, column: number): number => shift + starts[line - 1] + column - 1;
  const own = resolve(document.path ?? 'spec.yaml');
  const isOwn = ({ file }: Place): boolean => resolve(file) === own;
  return diagnostics.map((diagnostic) => {
    const place = [diagnostic, ...diagnostic.related].find(isOwn);
    const range = place
      ? { from: offsetOf(place.line, place.column), to: offsetOf(place.endLine, place.endColumn) }
      : { from: shift, to: shift };
    const isElsewhere = place !== diagnostic;
    const fixes = isElsewhere ? [] : fixesOf(diagnostic, document.text, range);
    return { ...diagnostic, ...range, isElsewhere, fixes };
  });
}

/** What is wrong with a module in any game. */
async function diagnoseModule(document: Document, text: string): Promise<Diagnosis> {
  const path = resolve(document.path ?? 'module.yaml');
  const reporter = new Reporter();
  const root = readYaml({ path, label: path, text }, reporter);
  if (root) validateModule(root, reporter);
  const ofItsShape = reporter.diagnostics.length;
  if (root) await survey({ ...document, path }, { text, root }, reporter);
  const lines = text.split('\n');
  const isSure = ({ code, file, line, column }: Diagnostic, index: number): boolean =>
    resolve(file) === path &&
    (index < ofItsShape ||
      !OF_THE_GAME.includes(code) ||
      lines[line - 1].slice(0, column - 1).endsWith('params.'));
  const diagnostics = reporter.diagnostics
    .filter(isSure)
    .map((found) => ({ ...found, related: found.related.filter(({ file }) => resolve(file) === path) }));
  return { findings: findingsOf({ ...document, path }, diagnostics), sources: [path] };
}

/** The errors and warnings that `check` gives, without running the examples. */
export async function diagnose(document: Document): Promise<Diagnosis> {
  const { text } = unmarked(document.text);
  const reading = readLeniently(text);
  if (reading && isModule(reading.root)) return diagnoseModule(document, text);
  const { reporter, sources } = await analyse(text, document);
  return {
    findings: findingsOf(document, reporter.errorsAndWarnings),
    sources: sources.map((source) => resolve(source)),
  };
}
