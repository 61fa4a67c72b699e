import type { Expr, Program, Variable } from '../kernel/nodes.js';
import { forEachNode } from '../kernel/traverse.js';
import { boundsOf, combine, type Bounds } from './analysis/bounds.js';
import { Purity } from './analysis/purity.js';
import { inlineFunction } from './inline-calls.js';

type Known = ReadonlyMap<Variable, Bounds>;

/** Notes the most that any `prefer` can be, so that a search stops at the first line of play that reaches it. */
export function boundPreferences(program: Program): Program {
  const { functions, blueprint } = program;
  if (!blueprint.actions.some(({ prefers }) => prefers)) return program;
  const { summaries } = new Purity(program);

  function bounds(expr: Expr, known: Known): Bounds {
    const given = (binds: Variable, value: Bounds): Known => new Map(known).set(binds, value);
    if (expr.op === 'local') return known.get(expr.variable) ?? boundsOf(expr, blueprint);
    if (expr.type === 'boolean') return [0, 1];
    if (expr.op === 'cast') return bounds(expr.value, known);
    if (expr.op === 'binary')
      return combine(expr.operator, bounds(expr.left, known), bounds(expr.right, known));
    if (expr.op === 'let') return bounds(expr.body, given(expr.binds, bounds(expr.value, known)));
    if (expr.op === 'fold' && expr.fold === 'sum') {
      const [least, most] = bounds(expr.body, given(expr.binds, membersOf(expr.set, known)));
      return [least < 0 ? -Infinity : 0, most > 0 ? Infinity : 0];
    }
    if (expr.op !== 'call') return boundsOf(expr, blueprint);
    const callee = summaries.isRecursive(expr.name) ? undefined : functions.get(expr.name);
    const body = callee && inlineFunction(callee, expr);
    return body ? bounds(body, known) : boundsOf(expr, blueprint);
  }

  function membersOf(set: Expr, known: Known): Bounds {
    if (set.op === 'filter') return membersOf(set.set, known);
    return set.op === 'range'
      ? [bounds(set.from, known)[0], bounds(set.to, known)[1]]
      : [-Infinity, Infinity];
  }

  let best = -Infinity;
  forEachNode(functions.get('preference')?.body ?? [], (node) => {
    if (node.op === 'return' && node.value) best = Math.max(best, bounds(node.value, new Map())[1]);
  });
  if (!Number.isFinite(best)) return program;
  return { ...program, blueprint: { ...blueprint, indexes: { ...blueprint.indexes, bestPreference: best } } };
}
