import type { Mention } from '../mentions.js';
import { unreachablePhase } from '../../diagnostics/catalogue/warn.js';
import { entriesOf, textAt, valueAt } from '../../1-parse/read/nodes.js';
import { isOnlyTested, type Inspection } from './inspection.js';

/** Whether a phase, numbered from 1, can end without a `go`. */
function endsByItself({ game }: Inspection, id: number): boolean {
  const { turn, until } = game.phases[id - 1];
  const hasActions = game.actions.some(({ free, phase }) => !free && (phase === 0 || phase === id));
  return turn === 'all' || until !== undefined || !hasActions;
}

/** The phase that must be in play for a rule to run: 0 for any, and -1 if it never runs. */
function homeOf(inspection: Inspection, { scope: { rule } }: Mention): number {
  const [section, name, part] = rule.split('.');
  if (section === 'actions')
    return inspection.game.actions.find((action) => `actions.${action.name}` === rule)?.phase ?? 0;
  const id = section === 'phases' ? inspection.ctx.idOf('phase', name) : 0;
  return id > 0 && part === 'next' && !endsByItself(inspection, id) ? -1 : id;
}

export function warnOfPhases(inspection: Inspection): void {
  const { root } = inspection.ctx.spec;
  const phases = entriesOf(valueAt(root, 'phases'));
  const position = textAt(root, 'setup', 'position')?.split(/\s+/) ?? [];
  const following = phases.map((): number[] => []);
  const reached = new Set([1]);
  phases.forEach(({ key, value }, index) => {
    const id = index + 1;
    if (position.some((field) => field.includes(key.text))) reached.add(id);
    // A `next` that is more than a name may give `none`, and then the list's order holds.
    const isNamed = inspection.ctx.idOf('phase', textAt(value, 'next') ?? '') > 0;
    if (endsByItself(inspection, id) && !isNamed) following[index].push((id % phases.length) + 1);
    for (const mention of inspection.mentionsOf('phase', id)) {
      const home = isOnlyTested(mention.span) ? -1 : homeOf(inspection, mention);
      if (home === 0) reached.add(id);
      else if (home > 0) following[home - 1].push(id);
    }
  });
  for (const id of reached) for (const next of following[id - 1] ?? []) reached.add(next);
  phases.forEach(({ key }, index) => {
    if (reached.has(index + 1)) return;
    const endless =
      reached.has(index) && !endsByItself(inspection, index) ? phases[index - 1].key.text : undefined;
    inspection.warnOfIdle('phases', key.text, key.span, unreachablePhase(key.text, endless));
  });
}
