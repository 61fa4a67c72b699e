/** Turns folds into loops. */
import {
  assign,
  binary,
  cond,
  constant,
  declare,
  equal,
  FALSE,
  local,
  memberOf,
  not,
  or,
  returns,
  TRUE,
  when,
} from '../../ir/build.js';
import type { Expr, Statement, Variable } from '../../ir/nodes.js';
import { substitute } from '../../ir/traverse.js';
import { increment } from '../../ir/paths/scratch.js';
import type { Flattener, Hoisted } from './flattener.js';

type FoldExpr = Extract<Expr, { op: 'fold' }>;

export const stopsEarly = ({ fold }: FoldExpr): boolean =>
  fold === 'any' || fold === 'all' || fold === 'first';

function loopOf(
  flat: Flattener,
  { fold, binds, set, body, type }: FoldExpr,
  round: readonly Statement[],
): Statement[] {
  const acts = flat.hazards.acts([body]);
  const distinct = acts || fold === 'count' || fold === 'sum' || fold === 'last';
  // Sums of decimals round differently in another order.
  const ordered = acts || fold === 'first' || fold === 'last' || (fold === 'sum' && type === 'decimal');
  return flat.over(set, { binds, body: round, distinct, ordered }, [body]);
}

/** Runs `leave`, which must return, at the first member for which the body holds. */
export function onFirstMatch(flat: Flattener, fold: FoldExpr, leave: readonly Statement[]): Statement[] {
  return loopOf(flat, fold, flat.guarded(fold.body, leave));
}

export function returnFirst(
  flat: Flattener,
  fold: FoldExpr,
  returning: (body: Expr) => Statement[],
): Statement[] {
  return [...loopOf(flat, fold, returning(fold.body)), returns(constant(0, fold.type))];
}

export function returnNth(flat: Flattener, { set, index, type }: Extract<Expr, { op: 'nth' }>): Statement[] {
  const left: Variable = { name: 'left', type: 'number', mutable: true };
  const binds = memberOf(set);
  const body = [
    when(equal(local(left), constant(0)), [returns(local(binds))]),
    assign(left, binary('-', local(left), constant(1))),
  ];
  return [
    declare(left, flat.value(index)),
    ...flat.each(set, { binds, body, distinct: true, ordered: true }),
    returns(constant(0, type)),
  ];
}

/** A fold that visits every member. */
export function accumulate(flat: Flattener, fold: FoldExpr): Hoisted {
  const isLast = fold.fold === 'last';
  const total: Variable = { name: fold.fold, type: isLast ? fold.binds.type : fold.type, mutable: true };
  const found: Variable = { name: 'found', type: 'boolean', mutable: true };
  const before = [
    declare(total, constant(0, total.type)),
    declare(found, FALSE),
    ...loopOf(flat, fold, roundOf(flat, fold, total, found)),
  ];
  if (!isLast || (fold.body.op === 'local' && fold.body.variable === fold.binds))
    return { before, value: local(total) };
  const [body] = substitute([fold.body], new Map([[fold.binds, local(total)]]));
  return { before, value: cond(local(found), flat.value(body), constant(0, fold.type)) };
}

function roundOf(
  flat: Flattener,
  { fold, binds, body }: FoldExpr,
  total: Variable,
  found: Variable,
): Statement[] {
  if (fold === 'count') return flat.guarded(body, [increment(total)]);
  if (fold === 'last') return [assign(total, local(binds)), assign(found, TRUE)];
  const { before, value } = flat.hoist(body);
  if (fold === 'sum') return [...before, increment(total, value)];
  const candidate: Variable = { name: 'value', type: body.type };
  const isBetter = binary(fold === 'min' ? '<' : '>', local(candidate), local(total));
  return [
    ...before,
    declare(candidate, value),
    when(or(not(local(found)), isBetter), [assign(total, local(candidate))]),
    assign(found, TRUE),
  ];
}
