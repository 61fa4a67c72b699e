import { badLevelsPath } from '../../diagnostics/catalogue/levels.js';
import { conflictingKeys } from '../../diagnostics/catalogue/validate.js';
import type { Reporter } from '../../diagnostics/reporter.js';
import type { Loader } from '../../host/loader.js';
import { broken, textNode, valueAt, without, withValue } from '../read/nodes.js';
import type { MapNode } from '../read/tree.js';

const LEVELS_FILE = /\.(txt|sok|xsb)$/i;

/** Puts the text of the levels' `file` under `pictures`, as if it had been written there. */
export function withLevelsRead(root: MapNode, loader: Loader, reporter: Reporter): MapNode {
  const levels = valueAt(root, 'levels');
  const file = valueAt(levels, 'file');
  if (levels?.kind !== 'map' || file?.kind !== 'scalar') return root;
  const written = valueAt(levels, 'pictures');
  if (written) reporter.report(conflictingKeys('`levels`', ['file', 'pictures']), written.span);
  const opened = LEVELS_FILE.test(file.text)
    ? loader.text(file)
    : void reporter.report(badLevelsPath(file.text), file.span);
  const text = opened?.content.replaceAll('\r\n', '\n') ?? '';
  const pictures = opened
    ? textNode(text, { file: { ...opened.source, text }, start: 0, end: text.length })
    : broken(file.span);
  return withValue(root, 'levels', withValue(without(levels, ['file']), 'pictures', pictures));
}
