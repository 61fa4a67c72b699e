/** Finds the line of a plugin's own source at which an exception was thrown. */
import { existsSync, readFileSync } from 'node:fs';
import { SourceMap, type SourceMapPayload } from 'node:module';
import { dirname, relative, resolve } from 'node:path';
import type { Span } from '../../1-parse/read/tree.js';

const FRAME = /rulewright-plugin-(\d+):(\d+):(\d+)/g;

/** A module is never unloaded, so neither is its map. */
const bundles: { readonly folder: string; readonly map: SourceMap }[] = [];

export function textOf(path: string): string | undefined {
  try {
    return readFileSync(path, 'utf8');
  } catch {
    return undefined;
  }
}

/** The URL of a plugin's bundle. It ends in a name by which its frames can be told in a stack. */
export function traceableUrl(plugin: string, code: string, map: string): string {
  bundles.push({ folder: dirname(plugin), map: new SourceMap(JSON.parse(map) as SourceMapPayload) });
  const name = `rulewright-plugin-${bundles.length - 1}`;
  return `data:text/javascript;base64,${Buffer.from(`${code}\n//# sourceURL=${name}`).toString('base64')}#${name}`;
}

/** `line` counts from 1, and `column` from 0. */
export function spanIn(file: string, line: number, column: number, length: number): Span {
  const path = relative('', resolve(file));
  const text = textOf(path) ?? '';
  const start = text.split('\n', line - 1).reduce((offset, above) => offset + above.length + 1, column);
  return { file: { path, label: path, text }, start, end: start + length };
}

/** The innermost frame that lies in a plugin's own files, if any does. */
export function thrownAt(error: unknown): Span | undefined {
  const stack = (error instanceof Error && error.stack) || '';
  for (const [, bundle, line, column] of stack.matchAll(FRAME)) {
    const { folder, map } = bundles[Number(bundle)];
    const entry = map.findEntry(Number(line) - 1, Number(column) - 1);
    if (!('originalSource' in entry)) continue;
    const file = resolve(folder, decodeURIComponent(entry.originalSource));
    if (existsSync(file) && !/[\\/]node_modules[\\/]/.test(file))
      return spanIn(file, entry.originalLine + 1, entry.originalColumn, 1);
  }
  return undefined;
}
