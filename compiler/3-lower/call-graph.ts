import { call, declare, local, returns, run, runNative, text } from '../ir/build.js';
import type { IrFunction, Variable } from '../ir/nodes.js';
import { forEachNode } from '../ir/traverse.js';
import type { Context } from '../2-analyze/context.js';

/** A function that can make more calls than this without a loop counts its own against the limit on steps. */
const MOST_FREE_CALLS = 100_000;

/** The functions reachable from the roots. Those that recurse or fan out count their calls against the step limit. */
export function guardedFunctions(ctx: Context, roots: readonly string[]): Map<string, IrFunction> {
  const reached = new Map<string, IrFunction>();
  const costs = new Map<string, number>();
  const open: IrFunction[] = [];
  const recursive = new Map<string, string>();

  const visit = (name: string): number => {
    const fn = ctx.functions.get(name);
    if (!fn) throw new Error(`Lowering left out the function ${name}.`);
    if (open.includes(fn)) {
      // Blame a rule of the spec on the cycle, in preference to the IR's own plumbing.
      const rule = open.slice(open.indexOf(fn)).findLast(({ about }) => ctx.sites.has(about)) ?? fn;
      recursive.set(name, rule.about);
    }
    if (reached.has(name)) return costs.get(name) ?? 1;
    reached.set(name, fn);
    open.push(fn);
    let cost = 1;
    forEachNode(fn.body, (node) => node.op === 'call' && (cost += visit(node.name)));
    open.pop();
    if (cost > MOST_FREE_CALLS)
      reached.set(name, { ...fn, body: [runNative('spend', text(fn.about)), ...fn.body] });
    costs.set(name, cost);
    return cost;
  };
  roots.forEach(visit);

  for (const [name, fn] of [...reached]) {
    const rule = recursive.get(name);
    if (rule === undefined) continue;
    const inner = { ...fn, name: ctx.claimName(`${name}_body`) };
    const params = fn.params.map((param) => ({ ...param }));
    const value = call(inner.name, fn.returns, ...params.map(local));
    const result: Variable = { name: 'result', type: fn.returns };
    const body =
      fn.returns === 'void'
        ? [run(value), runNative('ascend')]
        : [declare(result, value), runNative('ascend'), returns(local(result))];
    reached
      .set(inner.name, inner)
      .set(name, { ...fn, params, body: [runNative('descend', text(rule)), ...body] });
  }
  return reached;
}
