import * as problems from '../../diagnostics/catalogue/compose.js';
import type { Reporter } from '../../diagnostics/reporter.js';
import { keysOf, valueAt, valueOfText, withValue } from '../read/nodes.js';
import type { MapNode, ScalarNode, Span } from '../read/tree.js';
import type { CardSetting } from './spec.js';

const EXPECTED: ReadonlyMap<string, string> = new Map([
  ['number', 'a number'],
  ['boolean', '`true` or `false`'],
]);

/** Each setting is a one-line file of its own, so that an error can point at it. */
function spansOf(name: string, text: string): [name: Span, value: Span] {
  const file = { path: '--set', label: '--set', text: `${name}=${text}` };
  return [
    { file, start: 0, end: name.length },
    { file, start: name.length + 1, end: file.text.length },
  ];
}

const isOfCard = (root: MapNode, name: string): boolean =>
  name.includes('.') && root.entries.has('decks') && !valueAt(root, 'params', name);

/** Those written `CARD.ATTRIBUTE`. The checker applies them, since it names the cards. */
export function cardSettings(root: MapNode, settings: Readonly<Record<string, string>>): CardSetting[] {
  return Object.entries(settings).flatMap(([name, text]) => {
    if (!isOfCard(root, name)) return [];
    const [at, [span, valueSpan]] = [name.lastIndexOf('.'), spansOf(name, text)];
    const value: ScalarNode = { kind: 'scalar', span: valueSpan, text, value: valueOfText(text) };
    return { card: name.slice(0, at), attribute: name.slice(at + 1), span, value };
  });
}

/** Applies `--set` to the params. */
export function withSettings(
  root: MapNode,
  id: string,
  settings: Readonly<Record<string, string>>,
  reporter: Reporter,
): MapNode {
  let params = valueAt(root, 'params');
  for (const [name, text] of Object.entries(settings)) {
    if (isOfCard(root, name)) continue;
    const [nameSpan, span] = spansOf(name, text);
    const declared = valueAt(params, name);
    if (params?.kind === 'map' && declared?.kind === 'scalar') {
      const type = typeof valueOfText(declared.text);
      const expected = EXPECTED.get(type);
      const value = expected === undefined ? text : valueOfText(text);
      if (expected !== undefined && typeof value !== type)
        reporter.report(problems.badSetting(name, expected), span);
      else params = withValue(params, name, { kind: 'scalar', span, text, value });
    } else if (!declared && params?.kind !== 'broken') {
      reporter.report(problems.unknownParameter(name, id, keysOf(params)), nameSpan);
    }
  }
  return params ? withValue(root, 'params', params) : root;
}
