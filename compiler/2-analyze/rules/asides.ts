/** What warnings and strategies ask about a legal move. They are checked last, so that it shows what they alone would add to a state. */
import type { Node } from '../../1-parse/read/tree.js';
import { warningNeedsState } from '../../diagnostics/catalogue/check.js';
import { local, returns } from '../../ir/build.js';
import type { Native } from '../../ir/natives.js';
import type { AnyNode, Expr } from '../../ir/nodes.js';
import { mentions, rewrite, some } from '../../ir/traverse.js';
import type { Context } from '../context.js';
import type { Action } from '../model.js';
import type { Scope } from '../scope.js';
import { choosingOf } from './actions.js';
import { cellArgument } from './amendments.js';

/** A state holds its history only if some rule calls one of these. */
export const HISTORY_NATIVES: readonly Native[] = ['repetitions', 'boardRepetitions', 'cycleLength'];

/** Makes a function of `me` and an action's arguments, and gives its name. */
export function defineAside(
  { ctx }: Scope,
  actions: readonly Action[],
  action: Action,
  name: string,
  rule: string,
  node: Node,
  check: (node: Node) => Expr,
): string {
  const before = keptBy(ctx, actions);
  const value = fromMove(ctx, action, check(node), node);
  const params = [action.me, ...action.args.map(({ variable }) => variable)];
  const defined = ctx.define(ctx.claimName(name), ctx.site(rule, node.span), params, value.type, [
    returns(value),
  ]);
  const added = keptBy(ctx, actions).find((kept) => !before.includes(kept));
  if (added !== undefined) ctx.fail(warningNeedsState(added), node.span);
  return defined;
}

/** A move carries its piece and its ray only if a rule reads them. The piece is on the board, but the ray is lost. */
function fromMove(ctx: Context, { args, piece, ray, route }: Action, value: Expr, { span }: Node): Expr {
  const carried = args.map(({ variable }) => variable);
  if (!carried.includes(ray) && mentions(value, ray)) ctx.fail(warningNeedsState('the ray of a move'), span);
  if (!carried.includes(route) && mentions(value, route))
    ctx.fail(warningNeedsState('the route of a move'), span);
  const from = cellArgument(args, 'from')?.variable;
  if (carried.includes(piece) || !from) return value;
  return rewrite(value, (node) =>
    node.op === 'local' && node.variable === piece
      ? { op: 'kindAt', type: 'kind', cell: local(from) }
      : undefined,
  );
}

/** What a state holds for the rules that have been checked so far. */
function keptBy(ctx: Context, actions: readonly Action[]): string[] {
  const written: AnyNode[] = [
    ...[...ctx.functions.values()].flatMap(({ body }) => body),
    ...actions.flatMap(choosingOf),
  ];
  const calls = (names: readonly Native[]): boolean =>
    some(written, (node) => node.op === 'native' && names.includes(node.name));
  return [
    ...ctx.variables.map(({ role, store }) => `"${role === 'last' ? 'last.' : ''}${store.name}"`),
    ...(calls(HISTORY_NATIVES) ? ['the earlier positions'] : []),
    ...(calls(['recurs']) ? ['the cycles of positions'] : []),
  ];
}
