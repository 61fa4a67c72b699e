/** Refuses two actions of one name that are always offered together, since one was surely meant to replace the other. */
import { twinActions } from '../../diagnostics/catalogue/check.js';
import type { Context } from '../context.js';
import type { Action } from '../model.js';

export function checkTwins(ctx: Context, actions: readonly Action[]): void {
  if (ctx.reporter.hasErrors) return;
  const byText = new Map<string, Action[]>();
  for (const action of actions.filter(isUnconditional)) {
    const key = JSON.stringify([action.publicName, action.free || action.priority]);
    const earlier = byText.get(key) ?? [];
    const twin = earlier.find(({ phase }) => phase === 0 || action.phase === 0 || phase === action.phase);
    if (twin) {
      const phase = twin.phase === 0 ? ctx.names.phase[action.phase - 1] : undefined;
      const note = { span: twin.span, note: 'The other one is here.' };
      ctx.reporter.report(twinActions(action.publicName, phase), action.span, [note]);
    }
    if (earlier.push(action) === 1) byText.set(key, earlier);
  }
}

/** Other actions may keep out of each other's way. Where they do meet, the argument `rule` tells them apart. */
function isUnconditional({ conditions, args, ensures }: Action): boolean {
  return conditions.flat().length + args.length + ensures.length === 0;
}
