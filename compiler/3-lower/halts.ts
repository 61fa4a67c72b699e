import type { Context } from '../2-analyze/context.js';
import { binary, constant, nothingOf, read, returns, when } from '../ir/build.js';
import type { AnyNode, Expr, Statement } from '../ir/nodes.js';
import { childrenOf } from '../ir/traverse.js';
import { leadsTo, writesTo } from '../2-analyze/reach.js';

export const isHalted = (ctx: Context): Expr => binary('!=', read(ctx.registers.refusal), constant(0));

/** Unwinds the call stack after `reject` or `finish`, by a test after each call that may reach one. */
export function unwindOnHalt(ctx: Context): void {
  const halts = writesTo(ctx.registers.refusal);
  for (const { name, about, params, returns: type, body } of [...ctx.functions.values()]) {
    if (!leadsTo(ctx, body, halts, false)) continue;
    const leave = type === 'void' ? returns() : returns(nothingOf(type));
    const guard = (statements: readonly Statement[]): Statement[] =>
      statements.flatMap((statement): Statement[] => {
        if (statement.op === 'return') return [statement.value ? statement : leave];
        const values = childrenOf(statement).filter((child: AnyNode) => 'type' in child);
        const stop = leadsTo(ctx, values, halts, false) ? [when(isHalted(ctx), [leave])] : [];
        if (statement.op === 'if')
          return [
            {
              ...statement,
              then: guard([...stop, ...statement.then]),
              else: guard([...stop, ...statement.else]),
            },
          ];
        if (statement.op === 'for' || statement.op === 'while')
          return [{ ...statement, body: guard([...stop, ...statement.body]) }, ...stop];
        return [statement, ...stop];
      });
    ctx.define(name, about, params, type, guard(body));
  }
}
