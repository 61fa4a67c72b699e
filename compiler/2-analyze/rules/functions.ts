/** Makes an IR function of a rule. Its first parameter is `me`. */
import { local, returns } from '../../ir/build.js';
import type { Expr, Statement, Variable } from '../../ir/nodes.js';
import type { Node, Span } from '../../1-parse/read/tree.js';
import type { Context } from '../context.js';
import { checkEffects } from '../effects.js';
import { checkNode } from '../expression.js';
import { openScope, seatParameter, type Scope } from '../scope.js';

/** `actions.sow` gives `sow`, and `phases.bidding.enter` gives `bidding_enter`. */
const nameOf = (rule: string): string => rule.replace(/^\w+\./, '');

export function defineValue(
  ctx: Context,
  rule: string,
  span: Span,
  value: (scope: Scope) => Expr,
  name = nameOf(rule),
  params: readonly Variable[] = [],
): string {
  const me = seatParameter();
  const result = value(openScope(ctx, rule, local(me)));
  return ctx.define(ctx.claimName(name), ctx.site(rule, span), [me, ...params], result.type, [
    returns(result),
  ]);
}

export function defineProcedure(
  ctx: Context,
  rule: string,
  span: Span,
  body: (scope: Scope) => Statement[],
  name = nameOf(rule),
  params: readonly Variable[] = [],
): string {
  const me = seatParameter();
  const statements = body(openScope(ctx, rule, local(me)));
  return ctx.define(ctx.claimName(name), ctx.site(rule, span), [me, ...params], 'void', statements);
}

export function defineCondition(ctx: Context, rule: string, node: Node | undefined): string | undefined {
  return node && defineValue(ctx, rule, node.span, (scope) => checkNode(scope, node, 'boolean'));
}

export function defineEffects(ctx: Context, rule: string, node: Node | undefined): string | undefined {
  return node && defineProcedure(ctx, rule, node.span, (scope) => checkEffects(scope, node));
}
