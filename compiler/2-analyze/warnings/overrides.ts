import { misspeltOverride, sameAsInherited } from '../../diagnostics/catalogue/warn.js';
import { entriesOf, hasAny, isNull, keysOf, textAt, valueAt } from '../../1-parse/read/nodes.js';
import type { Node } from '../../1-parse/read/tree.js';
import type { Inspection } from './inspection.js';

/** The sections in which a child's entry merges with its parent's. Amendments and triggers may add up. */
const MERGED = ['pieces', 'actions', 'end', 'state', 'options', 'phases'];

function areSame(a: Node, b: Node | undefined): boolean {
  if (a.kind === 'scalar') return b?.kind === 'scalar' && a.text === b.text && isNull(a) === isNull(b);
  if (a.kind === 'list')
    return (
      b?.kind === 'list' &&
      a.items.length === b.items.length &&
      a.items.every((item, i) => areSame(item, b.items[i]))
    );
  return b?.kind === 'map' && keysOf(a).join('\n') === keysOf(b).join('\n') && saysNothingNew(a, b);
}

function saysNothingNew(child: Node, parent: Node): boolean {
  return (
    child.kind === 'map' &&
    entriesOf(child).every(({ key, value }) => areSame(value, valueAt(parent, key.text)))
  );
}

/** Only the nearest parent is compared, so that nothing between the two can have changed the entry. */
function warnOfRepeats(inspection: Inspection): void {
  const parent = inspection.ctx.spec.lineage.at(-2);
  if (!parent) return;
  for (const section of [...MERGED, 'define']) {
    for (const { key, value } of entriesOf(valueAt(inspection.own, section))) {
      const inherited = valueAt(parent, section, key.text);
      if (!inherited || isNull(inherited)) continue;
      // A definition that calls `inherited` does its work twice over.
      const isRepeat =
        section === 'define'
          ? areSame(value, inherited) &&
            !value.span.file.text.slice(value.span.start, value.span.end).includes('inherited')
          : saysNothingNew(value, inherited);
      if (isRepeat) inspection.warn(sameAsInherited(key.text, parent.span.file.label), key.span);
    }
  }
}

/** A new action with neither effects nor rays is a pass, unless it has settings and is near an inherited name. */
function warnOfEmptyActions(inspection: Inspection): void {
  for (const { key, value } of entriesOf(valueAt(inspection.own, 'actions'))) {
    const action = inspection.game.actions.find(({ name }) => name === key.text);
    if (!action || action.rays.length > 0 || hasAny(value, ['do']) || keysOf(value).length === 0) continue;
    const nearest = inspection.likelyOverridden('actions', key.text);
    const isAmended = inspection.ctx.spec.rules.amend.some(
      (rule) => (textAt(rule.value, 'action') ?? rule.bare) === key.text,
    );
    if (nearest !== undefined && !isAmended && inspection.mentionsOf('action', action.id).length === 0)
      inspection.warn(misspeltOverride(key.text, nearest), key.span);
  }
}

export function warnOfOverrides(inspection: Inspection): void {
  warnOfRepeats(inspection);
  warnOfEmptyActions(inspection);
}
