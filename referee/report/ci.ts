/** Reports in the forms that CI servers read. */
import { printableLines } from '../../ui/index.js';
import type { Report } from './report.js';
import { cutText, placeText, problemText } from './summarize.js';

/** A failure of a spec: a problem, a run that was cut short, or an error that kept it from being played. */
export interface Failure {
  readonly title: string;
  readonly message: string;
  readonly detail: string;
  readonly file?: string;
  readonly line?: number;
}

export interface Verdict {
  readonly id: string;
  readonly path?: string;
  readonly failures: readonly Failure[];
  readonly report?: Report;
}

export function failuresOf(report: Report): Failure[] {
  const failures = report.problems.map((problem): Failure => {
    const { kind, message, blame } = problem;
    return {
      title: `${kind} in ${blame.rule}`,
      message,
      detail: problemText(problem),
      file: blame.file,
      line: blame.line,
    };
  });
  const cut = cutText(report);
  return report.complete ? failures : [...failures, { title: 'incomplete', message: cut, detail: cut }];
}

/** XML has no way to write a lone surrogate or a noncharacter. */
function xml(text: string): string {
  return printableLines(text)
    .replace(/[\p{Cs}\ufffe\uffff]/gu, '\ufffd')
    .replace(/[<>&"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

function suiteOf({ id, path, failures }: Verdict): string[] {
  const opening = (name: string, file = path, line?: number): string =>
    `    <testcase classname="${xml(id)}" name="${xml(name)}"${file ? ` file="${xml(file)}"` : ''}${line ? ` line="${line}"` : ''}`;
  const cases = failures.flatMap(({ title, message, detail, file, line }) => [
    `${opening(title, file, line)}>`,
    `      <failure message="${xml(message)}">${xml(detail)}</failure>`,
    '    </testcase>',
  ]);
  return [
    `  <testsuite name="${xml(id)}" tests="${failures.length || 1}" failures="${failures.length}">`,
    ...(cases.length > 0 ? cases : [`${opening('the rules hold')}/>`]),
    '  </testsuite>',
  ];
}

export function junitXml(verdicts: readonly Verdict[]): string {
  const failures = verdicts.reduce((sum, verdict) => sum + verdict.failures.length, 0);
  const tests = failures + verdicts.filter((verdict) => verdict.failures.length === 0).length;
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites name="rulewright referee" tests="${tests}" failures="${failures}">`,
    ...verdicts.flatMap(suiteOf),
    '</testsuites>\n',
  ].join('\n');
}

function annotation(
  level: string,
  text: string,
  properties: Record<string, string | number | undefined>,
): string {
  const escaped = (value: string, special: RegExp): string =>
    printableLines(value).replace(special, encodeURIComponent);
  const pairs = Object.entries(properties).flatMap(([name, value]) =>
    value === undefined ? [] : `${name}=${escaped(String(value), /[%\n:,]/g)}`,
  );
  return `::${level} ${pairs.join(',')}::${escaped(text, /[%\n]/g)}`;
}

/** GitHub's workflow commands: an error for each failure, and a notice for each of the spec's own rules that never fired. */
export function githubAnnotations({ id, path, failures, report }: Verdict): string[] {
  const idle = report?.coverage.filter(({ fired, file }) => fired === 'never' && file === path) ?? [];
  return [
    ...failures.map(({ title, detail, file = path, line }) =>
      annotation('error', detail, { file, line, title: `${id}: ${title}` }),
    ),
    ...idle.map((rule) =>
      annotation('notice', `${placeText(rule)} never fired.`, { file: path, line: rule.line, title: id }),
    ),
  ];
}
