import { noEnding, overAtStart, unreachableEnding } from '../../diagnostics/catalogue/warn.js';
import { evaluateConstant } from '../../ir/evaluate.js';
import { entriesOf, flagOf, valueAt } from '../../1-parse/read/nodes.js';
import type { Inspection } from './inspection.js';

function neverHolds({ ctx }: Inspection, condition: string): boolean {
  const [first] = ctx.functions.get(condition)?.body ?? [];
  return (
    first?.op === 'return' && first.value !== undefined && evaluateConstant(first.value, ctx.functions) === 0
  );
}

export function warnOfEndings(inspection: Inspection): void {
  const { ctx, game, own, starts } = inspection;
  let canEnd = false;
  ctx.spec.rules.end.forEach(({ name, bare, key }, index) => {
    const { when } = game.endings[index];
    const isFinished = inspection.mentionsOf('ending', ctx.idOf('ending', name)).length > 0;
    if (when === undefined && !isFinished)
      inspection.warnOfIdle('end', bare, key.span, unreachableEnding(bare));
    if (starts.some(({ ending }) => ending?.name === ctx.names.ending[index]))
      inspection.warn(overAtStart(bare), inspection.isOwn(key.span) ? key.span : entriesOf(own)[0].key.span);
    canEnd ||= isFinished || (when !== undefined && !neverHolds(inspection, when));
  });
  if (canEnd || flagOf(valueAt(ctx.spec.root, 'endless'))) return;
  inspection.warn(noEnding(), (own.entries.get('end') ?? entriesOf(own)[0]).key.span);
}
