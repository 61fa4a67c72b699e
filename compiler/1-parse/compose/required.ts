/** What a rule must have once merging is over. The schema cannot ask for it, as a child may give only part of a rule. */
import { missingKey } from '../../diagnostics/catalogue/validate.js';
import { quote } from '../../diagnostics/wording.js';
import type { Reporter } from '../../diagnostics/reporter.js';
import { broken, entriesOf, mapOf } from '../read/nodes.js';
import type { Entry } from '../read/tree.js';
import { isEffectMap } from '../validate/shapes.js';
import { matches, type Path } from './merge.js';

const REQUIRED: readonly (readonly [pattern: string, ...keys: string[]])[] = [
  ['options.*', 'default'],
  ['regions.*', 'cells'],
  ['routes.*', 'cells'],
  ['dice.*', 'faces'],
  ['on.*', 'do'],
  ['actions.*.choose.*', 'from'],
  ['amend.*.choose.*', 'from'],
  ['phases.*.actions.*.choose.*', 'from'],
  ['actions.*.warn', 'if', 'reason'],
  ['amend.*.warn', 'if', 'reason'],
  ['phases.*.actions.*.warn', 'if', 'reason'],
];

/** The entry at a path, with a broken node for each map that lacks a key. */
export function completed(entry: Entry, path: Path, reporter: Reporter): Entry {
  const { key, value } = entry;
  if (value.kind !== 'map') return entry;
  const required = REQUIRED.find(([pattern]) => matches(path, pattern))?.slice(1);
  if (required !== undefined) {
    const missing = required.filter((name) => !value.entries.has(name));
    // Effects may stand in place of a map with "do".
    if (missing.length === 0 || (missing.includes('do') && isEffectMap(value))) return entry;
    reporter.report(missingKey(quote(key.text), missing), key.span);
    return { key, value: broken(value.span) };
  }
  const parts = entriesOf(value).map((part) => completed(part, [...path, part.key.text], reporter));
  return { key, value: mapOf(value.span, parts) };
}
