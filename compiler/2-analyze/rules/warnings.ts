/** The `warn` of each action and amendment. They are checked last, so that it shows what they alone would add to a state. */
import { warningNeedsState } from '../../diagnostics/catalogue/check.js';
import { local, returns } from '../../ir/build.js';
import type { Native } from '../../ir/natives.js';
import type { AnyNode, Expr } from '../../ir/nodes.js';
import { mentions, rewrite, some } from '../../ir/traverse.js';
import type { Node } from '../../1-parse/read/tree.js';
import type { Context } from '../context.js';
import { checkNode } from '../expression.js';
import type { Action, Warning } from '../model.js';
import type { Scope } from '../scope.js';
import { choosingOf } from './actions.js';
import { cellArgument, scopeOfPart } from './amendments.js';
import type { Choices } from './choices.js';
import { get, scalarsOf } from '../../1-parse/read/nodes.js';

/** A state holds its history only if some rule calls one of these. */
export const HISTORY_NATIVES: readonly Native[] = ['repetitions', 'boardRepetitions', 'cycleLength'];

export function checkWarnings(
  ctx: Context,
  actions: readonly Action[],
  choices: readonly Choices[],
): Warning[] {
  return actions.flatMap((action, i) =>
    action.parts.flatMap((part) => {
      const { rule, node } = part;
      const [condition, [reason]] = [
        get(get(node, 'warn'), 'if'),
        scalarsOf(get(get(node, 'warn'), 'reason')),
      ];
      if (!condition || !reason) return [];
      const before = keptBy(ctx, actions);
      const test = checkTest(scopeOfPart(choices[i].scope, part, choices[i].borrowed), action, condition);
      const params = [action.me, ...action.args.map(({ variable }) => variable)];
      const about = ctx.site(`${rule}.warn`, condition.span);
      const holds = ctx.define(ctx.claimName(`warn_${action.name}`), about, params, 'boolean', [
        returns(test),
      ]);
      const added = keptBy(ctx, actions).find((kept) => !before.includes(kept));
      if (added !== undefined) ctx.fail(warningNeedsState(added), condition.span);
      return { action, holds, reason };
    }),
  );
}

/** A move carries its piece and its ray only if a rule reads them. The piece is on the board, but the ray is lost. */
function checkTest(scope: Scope, { args, piece, ray, route }: Action, condition: Node): Expr {
  const test = checkNode(scope, condition, 'boolean');
  const carried = args.map(({ variable }) => variable);
  if (!carried.includes(ray) && mentions(test, ray))
    scope.ctx.fail(warningNeedsState('the ray of a move'), condition.span);
  if (!carried.includes(route) && mentions(test, route))
    scope.ctx.fail(warningNeedsState('the route of a move'), condition.span);
  const from = cellArgument(args, 'from')?.variable;
  if (carried.includes(piece) || !from) return test;
  return rewrite(test, (node) =>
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
