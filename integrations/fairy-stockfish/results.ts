/** The results of endings. */
import type { Draft, Rules } from './draft.js';
import type { Result } from './settings.js';

/** A result for the seat to act. `materialCounting` settles what would be a draw. */
export function settled(draft: Draft, result: Result, seat = 'me'): Rules {
  const rule = draft.settings.choice(
    'materialCounting',
    'none',
    'unweighted',
    'whitedrawodds',
    'blackdrawodds',
  );
  if (result !== 'draw' || rule === 'none') return draft.resultFor(seat, result);
  return { win: rule === 'unweighted' ? 'highest count(friend)' : rule.replace('drawodds', '') };
}

/** Gives a module's ending another result, and a reason that is still true. */
export function overrule(draft: Draft, name: string, usual: Rules, result: Rules, reason: string): void {
  if (JSON.stringify(usual) !== JSON.stringify(result)) draft.end[name] = { ...result, reason };
}
