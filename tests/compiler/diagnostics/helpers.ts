import { Reporter } from '../../../compiler/diagnostics/index.js';
import { toJson } from '../../../compiler/1-parse/validate/json.js';
import type { Node, SourceFile, Span } from '../../../compiler/1-parse/read/tree.js';

export function fileOf(text: string, path = 'game.yaml'): SourceFile {
  return { path, label: path, text };
}

export function sourceOf({ file, start, end }: Span): string {
  return file.text.slice(start, end);
}

export function plain(node: Node | undefined): unknown {
  return node && toJson(node, ({ value }) => value);
}

/** The codes that some work reports. */
export function codesOf(work: (reporter: Reporter) => unknown): string[] {
  const reporter = new Reporter();
  work(reporter);
  return reporter.diagnostics.map(({ code }) => code);
}
