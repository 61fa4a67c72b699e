/** The language service's answers in the protocol's terms. Both count UTF-16 code units. */
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { TextDocument } from 'vscode-languageserver-textdocument';
import * as lsp from 'vscode-languageserver/node';
import type { Completions, Description, Finding, Hover, Range, Sort, Target } from './service/index.js';

const { CompletionItemKind: Kind } = lsp;
const KINDS: Partial<Record<Sort, lsp.CompletionItemKind>> = {
  key: Kind.Property,
  property: Kind.Field,
  keyword: Kind.Keyword,
  local: Kind.Variable,
  variable: Kind.Variable,
  function: Kind.Function,
  definition: Kind.Function,
  effect: Kind.Method,
  name: Kind.Constant,
  module: Kind.Module,
  game: Kind.Module,
  event: Kind.Event,
  piece: Kind.Class,
};

export function rangeOf(document: TextDocument, { from, to }: Range): lsp.Range {
  return { start: document.positionAt(from), end: document.positionAt(to) };
}

export function locationOf({ file, line, column, endLine, endColumn }: Target): lsp.Location {
  const range = lsp.Range.create(line - 1, column - 1, endLine - 1, endColumn - 1);
  return { uri: pathToFileURL(resolve(file)).href, range };
}

/** A spec's words stay text: only their code spans are left to Markdown. */
function escaped(text: string): string {
  return text.replace(/(`[^`\n]+`)|[\\`*_[\]<>!#&|~]/g, (sign, code?: string) => code ?? `\\${sign}`);
}

function fenced(code: string): string {
  const longest = Math.max(2, ...Array.from(code.matchAll(/`+/g), ([run]) => run.length));
  const fence = '`'.repeat(longest + 1);
  return `${fence}yaml\n${code}\n${fence}`;
}

const markdown = (...parts: string[]): lsp.MarkupContent => ({
  kind: lsp.MarkupKind.Markdown,
  value: parts.filter((part) => part !== '').join('\n\n'),
});

export function hoverOf(document: TextDocument, hover: Hover): lsp.Hover {
  const { detail, about, sort, source } = hover;
  const origin = source ? `From ${source}.` : '';
  const meaning = about === '' && sort !== 'key' ? `(${sort})` : about;
  return {
    contents: markdown(fenced(detail), escaped(meaning), escaped(origin)),
    range: rangeOf(document, hover),
  };
}

export function completionsOf(document: TextDocument, completions: Completions): lsp.CompletionItem[] {
  const range = rangeOf(document, completions);
  const hasColon = /^[ \t]*:/.test(document.getText().slice(completions.to));
  const textOf = ({ name, sort }: Description): string => (sort === 'key' && !hasColon ? `${name}: ` : name);
  return completions.items.map((item, index) => ({
    label: item.name,
    kind: KINDS[item.sort] ?? Kind.EnumMember,
    detail: item.detail === item.name ? item.sort : item.detail,
    ...(item.about && { documentation: markdown(escaped(item.about)) }),
    sortText: String(index).padStart(5, '0'),
    textEdit: { range, newText: textOf(item) },
  }));
}

export function diagnosticOf(document: TextDocument, finding: Finding): lsp.Diagnostic {
  const { code, severity, message, mend, related, isElsewhere, file, line } = finding;
  const notes = isElsewhere ? [{ ...finding, note: message }, ...related] : related;
  return {
    range: rangeOf(document, finding),
    severity: severity === 'error' ? lsp.DiagnosticSeverity.Error : lsp.DiagnosticSeverity.Warning,
    code,
    source: 'rulewright',
    message: `${isElsewhere ? `${file}:${line}: ` : ''}${message} ${mend}`,
    relatedInformation: notes.map((place) => ({ location: locationOf(place), message: place.note })),
  };
}

/** The quick fixes of the findings that touch a range. */
export function actionsOf(
  document: TextDocument,
  findings: readonly Finding[],
  range: lsp.Range,
): lsp.CodeAction[] {
  const [from, to] = [document.offsetAt(range.start), document.offsetAt(range.end)];
  return findings
    .filter((finding) => finding.from <= to && from <= finding.to)
    .flatMap((finding) =>
      finding.fixes.map((fix) => ({
        title: fix.title,
        kind: lsp.CodeActionKind.QuickFix,
        isPreferred: true,
        diagnostics: [diagnosticOf(document, finding)],
        edit: { changes: { [document.uri]: [{ range: rangeOf(document, fix), newText: fix.text }] } },
      })),
    );
}
