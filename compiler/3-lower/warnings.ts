/** The entry point for warnings, with its own copy of all that it calls, so that the rules are optimised as if it were not there. */
import { and, call, constant, equal, returns, when } from '../ir/build.js';
import { WARNING_ENTRY } from '../ir/evaluate.js';
import type { IrFunction } from '../ir/nodes.js';
import { rewrite } from '../ir/traverse.js';
import { guardedFunctions } from './call-graph.js';
import { defineFunction, type Lowering } from './lowering.js';

/** A spec's own names have no spaces. */
const copyOf = (name: string): string => (name === WARNING_ENTRY ? name : `${name} aside`);

export function warningFunctions({ ctx, game, encoding }: Lowering): Map<string, IrFunction> {
  defineFunction(
    ctx,
    WARNING_ENTRY,
    'Gives 0, or the number of the first "warn" that holds of a move.',
    { me: 'seat', move: 'number' },
    'number',
    (me, move) => [
      ...game.warnings.map(({ action, holds }, i) => {
        const isAction = equal(encoding.actionOf(move), constant(action.id - 1));
        const applies = and(isAction, call(holds, 'boolean', me, ...encoding.decode(action, me, move)));
        return when(applies, [returns(constant(i + 1))]);
      }),
      returns(constant(0)),
    ],
  );
  return new Map(
    Array.from(guardedFunctions(ctx, [WARNING_ENTRY]), ([name, fn]) => {
      const body = fn.body.map((statement) =>
        rewrite(statement, (node) => (node.op === 'call' ? { ...node, name: copyOf(node.name) } : undefined)),
      );
      return [copyOf(name), { ...fn, name: copyOf(name), body }];
    }),
  );
}
