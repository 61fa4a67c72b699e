import * as problems from '../../diagnostics/catalogue/compose.js';
import type { Reporter } from '../../diagnostics/reporter.js';
import { keysOf, valueAt, valueOfText, withValue } from '../read/nodes.js';
import type { MapNode } from '../read/tree.js';

const EXPECTED: ReadonlyMap<string, string> = new Map([
  ['number', 'a number'],
  ['boolean', '`true` or `false`'],
]);

/** Applies `--set`. Each setting is a one-line file of its own, so that an error can point at it. */
export function withSettings(
  root: MapNode,
  id: string,
  settings: Readonly<Record<string, string>>,
  reporter: Reporter,
): MapNode {
  let params = valueAt(root, 'params');
  for (const [name, text] of Object.entries(settings)) {
    const file = { path: '--set', label: '--set', text: `${name}=${text}` };
    const span = { file, start: name.length + 1, end: file.text.length };
    const declared = valueAt(params, name);
    if (params?.kind === 'map' && declared?.kind === 'scalar') {
      const type = typeof valueOfText(declared.text);
      const expected = EXPECTED.get(type);
      const value = expected === undefined ? text : valueOfText(text);
      if (expected !== undefined && typeof value !== type)
        reporter.report(problems.badSetting(name, expected), span);
      else params = withValue(params, name, { kind: 'scalar', span, text, value });
    } else if (!declared && params?.kind !== 'broken') {
      reporter.report(problems.unknownParameter(name, id, keysOf(params)), {
        file,
        start: 0,
        end: name.length,
      });
    }
  }
  return params ? withValue(root, 'params', params) : root;
}
