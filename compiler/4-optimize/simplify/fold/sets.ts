/** Simpler forms of sets and of questions about them. */
import {
  and,
  binary,
  cast,
  cond,
  constant,
  FALSE,
  has,
  isEmpty,
  local,
  or,
  TRUE,
} from '../../../ir/build.js';
import type { Expr } from '../../../ir/nodes.js';
import { rewrite, sizeOf, substitute } from '../../../ir/traverse.js';
import { isConstant, replacing, type NodeOf } from '../../analysis/shapes.js';
import type { Folding } from './context.js';

const SPELT_OUT: ReadonlySet<string> = new Set(['filter', 'union', 'cond', 'let', 'items', 'range']);
const LARGEST_COPIED = 16;

export function foldSet(expr: Expr, folding: Folding): Expr | undefined {
  const { purity } = folding;
  switch (expr.op) {
    case 'has':
      if (isEmpty(expr.set) && purity.isHarmless(expr.item)) return FALSE;
      return SPELT_OUT.has(expr.set.op) && purity.isReadOnly(expr) ? has(expr.set, expr.item) : undefined;
    case 'filter': {
      const { binds, set, test } = expr;
      if (isConstant(test, 1) || isEmpty(set)) return set;
      if (isConstant(test, 0) && purity.isHarmless(set)) return { op: 'items', type: expr.type, items: [] };
      if (set.op !== 'filter' || !purity.isReadOnly(expr)) return undefined;
      return { ...set, test: and(set.test, rewrite(test, replacing(binds, local(set.binds)))) };
    }
    case 'union': {
      const sets = expr.sets.flatMap((set) => (set.op === 'union' ? set.sets : isEmpty(set) ? [] : [set]));
      if (sets.length <= 1) return sets[0] ?? { op: 'items', type: expr.type, items: [] };
      return sets.length === expr.sets.length && sets.every((set, i) => set === expr.sets[i])
        ? undefined
        : { ...expr, sets };
    }
    case 'fold':
      return foldFold(expr, folding);
    default:
      return undefined;
  }
}

function foldFold(expr: NodeOf<'fold'>, { purity }: Folding): Expr | undefined {
  const { fold, set, body } = expr;
  if (isEmpty(set)) return fold === 'all' ? TRUE : fold === 'any' ? FALSE : constant(0, expr.type);
  if (fold === 'count' && set.op === 'range' && isConstant(body, 1) && set.from.op === 'const') {
    return binary('max', binary('-', cast(set.to, 'number'), constant(set.from.value - 1)), constant(0));
  }
  // These two mind neither order nor repeats, so no set has to be built.
  if ((fold !== 'any' && fold !== 'all') || !purity.isReadOnly(expr)) return undefined;
  const over = (part: Expr): Expr => {
    const [copy] = substitute([{ ...expr, set: TRUE }], new Map());
    return { ...copy, set: part };
  };
  if (set.op === 'gather') return { ...expr, binds: set.binds, set: set.set, body: over(set.body) };
  if (set.op === 'let') return { ...set, type: 'boolean', body: over(set.body) };
  if (sizeOf(body) > LARGEST_COPIED) return undefined;
  if (set.op === 'cond') return cond(set.test, over(set.then), over(set.else));
  return set.op === 'union' ? (fold === 'any' ? or : and)(...set.sets.map(over)) : undefined;
}
