/**
 * The entry points for warnings and strategies, with their own copy of all that they call, so that the rules are
 * optimised as if they were not there.
 */
import type { Action } from '../2-analyze/model.js';
import { and, call, cond, constant, dispatch, equal, returns, when } from '../ir/build.js';
import { PREFERRED_ENTRY, WARNING_ENTRY } from '../ir/evaluate.js';
import type { Expr, IrFunction } from '../ir/nodes.js';
import { rewrite } from '../ir/traverse.js';
import { guardedFunctions } from './call-graph.js';
import { defineFunction, type Lowering } from './lowering.js';

const ENTRIES = [WARNING_ENTRY, PREFERRED_ENTRY];

/** A spec's own names have no spaces. */
const copyOf = (name: string): string => (ENTRIES.includes(name) ? name : `${name} aside`);

const isOf = ({ encoding }: Lowering, action: Action, move: Expr): Expr =>
  equal(encoding.actionOf(move), constant(action.id - 1));

function defineWarning(lowering: Lowering): void {
  const { ctx, game, encoding } = lowering;
  defineFunction(
    ctx,
    WARNING_ENTRY,
    'Gives 0, or the number of the first "warn" that holds of a move.',
    { me: 'seat', move: 'number' },
    'number',
    (me, move) => [
      ...game.warnings.map(({ action, holds }, i) => {
        const applies = call(holds, 'boolean', me, ...encoding.decode(action, me, move));
        return when(and(isOf(lowering, action, move), applies), [returns(constant(i + 1))]);
      }),
      returns(constant(0)),
    ],
  );
}

function definePreferred(lowering: Lowering): void {
  const { ctx, game, encoding } = lowering;
  const preferences = game.strategies.flatMap((strategy) => strategy.preferences);
  defineFunction(
    ctx,
    PREFERRED_ENTRY,
    'For each preference of the strategies in turn: 1 if it applies to a move, and then how good that is.',
    { part: 'number', me: 'seat', move: 'number' },
    'decimal',
    (part, me, move) => {
      const ask = (name: string, action: Action): Expr =>
        call(name, ctx.functions.get(name)!.returns, me, ...encoding.decode(action, me, move));
      const cases = preferences.flatMap(({ rules }) => [
        rules.map(({ action, holds }) =>
          when(isOf(lowering, action, move), [
            returns(holds ? cond(ask(holds, action), constant(1), constant(0)) : constant(1)),
          ]),
        ),
        rules.flatMap(({ action, best }) =>
          best ? when(isOf(lowering, action, move), [returns(ask(best, action))]) : [],
        ),
      ]);
      return [...dispatch(part, 0, cases), returns(constant(0))];
    },
  );
}

export function asideFunctions(lowering: Lowering): Map<string, IrFunction> {
  const { ctx, game } = lowering;
  if (game.warnings.length > 0) defineWarning(lowering);
  if (game.strategies.length > 0) definePreferred(lowering);
  const entries = ENTRIES.filter((name) => ctx.functions.has(name));
  return new Map(
    Array.from(guardedFunctions(ctx, entries), ([name, fn]) => {
      const body = fn.body.map((statement) =>
        rewrite(statement, (node) => (node.op === 'call' ? { ...node, name: copyOf(node.name) } : undefined)),
      );
      return [copyOf(name), { ...fn, name: copyOf(name), body }];
    }),
  );
}
