/** An answer or an argument that a seat may pass. It is then `none`, and an effect on that card does nothing. */
import type { Expr, Variable } from '../ir/nodes.js';
import type { Context } from './context.js';

const passables = (ctx: Context): Set<Expr | Variable> =>
  ctx.memo('passables', () => new Set<Expr | Variable>());

export function notePassable<T extends Expr | Variable>(ctx: Context, value: T): T {
  passables(ctx).add(value);
  return value;
}

export function isPassable(ctx: Context, value: Expr): boolean {
  return value.type === 'card' && passables(ctx).has(value.op === 'local' ? value.variable : value);
}
