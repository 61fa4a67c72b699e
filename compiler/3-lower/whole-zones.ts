/** Moves a whole zone in one go where nothing attends to each card. One by one from the bottom takes quadratic time. */
import type { Context } from '../2-analyze/context.js';
import { HELPERS } from '../2-analyze/model.js';
import { and, binary, native, not, or, runNative, TRUE, when } from '../ir/build.js';
import type { AnyNode, Expr } from '../ir/nodes.js';
import { rewrite } from '../ir/traverse.js';
import { isUnmarked } from './cards.js';

/** The zone of a set that `Cards.inOrder` made. */
function zoneOf({ cards }: Context, set: Expr): Expr | undefined {
  const size = set.op === 'gather' && set.set.op === 'range' ? set.set.to : undefined;
  return size?.op === 'read' && size.store === cards.sizes ? size.index[0] : undefined;
}

export function moveWholeZones(ctx: Context): void {
  const { cards } = ctx;
  const isAttended =
    ctx.events.get('card')?.handlers.length || ctx.variables.some(({ resetCard }) => resetCard);
  if (isAttended || !ctx.functions.has(HELPERS.moveCard)) return;
  const atOnce = (node: AnyNode): AnyNode | undefined => {
    const [from, last] = node.op === 'for' ? [zoneOf(ctx, node.set), node.body.at(-1)] : [];
    if (node.op !== 'for' || !from || last?.op !== 'do' || last.value.op !== 'call') return undefined;
    const [, , to, together] = last.value.args;
    if (last.value.name !== HELPERS.moveCard || together !== TRUE) return undefined;
    const keepsTrack = cards.isRemembered
      ? or(cards.isOrdered(from), not(cards.isOrdered(to)), isUnmarked(ctx, from))
      : TRUE;
    const isPlain = and(not(native('recording', 'boolean')), binary('!=', from, to), keepsTrack);
    return when(isPlain, [runNative('transferAll', from, to)], [node]);
  };
  for (const [name, fn] of ctx.functions)
    ctx.functions.set(name, { ...fn, body: fn.body.map((it) => rewrite(it, atOnce)) });
}
