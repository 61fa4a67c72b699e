/** Flattens expressions: in place where a statement can take their loops, and as small functions elsewhere. */
import {
  and,
  binary,
  conjuncts,
  declare,
  FALSE,
  isSet,
  local,
  not,
  returns,
  runNative,
  TRUE,
  when,
} from '../../ir/build.js';
import type { Expr, Statement, Variable } from '../../ir/nodes.js';
import { mapChildren } from '../../ir/traverse.js';
import type { Flattener, Hoisted } from './flattener.js';
import { accumulate, onFirstMatch, returnFirst, returnNth, stopsEarly } from './folds.js';
import { hasStatements, needsStatements } from './queries.js';
import { collect, declareLocal } from './snapshots.js';

export function flatValue(flat: Flattener, expr: Expr): Expr {
  if (!needsStatements(expr)) return mapChildren(expr, (child) => flatValue(flat, child as Expr));
  return flat.outline(roleOf(expr), expr.type, returning(flat, expr));
}

function roleOf(expr: Expr): string {
  if (expr.op === 'fold') return expr.binds.name === 'it' ? expr.fold : `${expr.fold}_${expr.binds.name}`;
  if (expr.op === 'let') return needsStatements(expr.body) ? roleOf(expr.body) : `with_${expr.binds.name}`;
  return isSet(expr.type) ? 'set' : expr.op;
}

/** Pulls out the statements of whatever the expression evaluates first. */
export function hoist(flat: Flattener, expr: Expr): Hoisted {
  const around = (first: Expr, rebuild: (value: Expr) => Expr): Hoisted => {
    const { before, value } = hoist(flat, first);
    return { before, value: rebuild(value) };
  };
  if (isSet(expr.type)) return { before: [], value: flat.value(expr) };
  switch (expr.op) {
    case 'let': {
      const binding = declareLocal(flat, expr.binds, expr.value, [expr.body]);
      const { before, value } = hoist(flat, expr.body);
      return { before: [...binding, ...before], value };
    }
    case 'suppose': {
      const result: Variable = { name: 'result', type: expr.type };
      const effects = flat.block(expr.effects);
      const { before, value } = hoist(flat, expr.value);
      return {
        before: [runNative('save'), ...effects, ...before, declare(result, value), runNative('restore')],
        value: local(result),
      };
    }
    case 'fold':
      return stopsEarly(expr) ? { before: [], value: flat.value(expr) } : accumulate(flat, expr);
    case 'not':
    case 'cast':
      return around(expr.value, (value) => ({ ...expr, value }));
    case 'binary':
      return around(expr.left, (left) => ({ ...expr, left, right: flat.value(expr.right) }));
    case 'cond':
      return around(expr.test, (test) => ({
        ...expr,
        test,
        then: flat.value(expr.then),
        else: flat.value(expr.else),
      }));
    default:
      return { before: [], value: flat.value(expr) };
  }
}

export function guarded(
  flat: Flattener,
  test: Expr,
  then: readonly Statement[],
  otherwise: readonly Statement[],
): Statement[] {
  if (test.op === 'const') return [...(test.value !== 0 ? then : otherwise)];
  if (otherwise.length === 0 && hasStatements(test)) {
    const [only] = then;
    // A bare return can be copied, and can leave a loop.
    if (then.length === 1 && only.op === 'return' && (only.value?.op ?? 'const') === 'const') {
      if (test.op === 'fold' && test.fold === 'any') return onFirstMatch(flat, test, then);
      if (test.op === 'binary' && test.operator === 'or') {
        return [...flat.guarded(test.left, then), ...flat.guarded(test.right, then)];
      }
    }
    if (test.op === 'let') {
      return [...declareLocal(flat, test.binds, test.value, [test.body]), ...flat.guarded(test.body, then)];
    }
    const parts = conjuncts(test);
    const nested = parts.findIndex((part, index) => index > 0 && part.op === 'let');
    if (nested > 0)
      return flat.guarded(and(...parts.slice(0, nested)), flat.guarded(and(...parts.slice(nested)), then));
  }
  const { before, value } = hoist(flat, test);
  return [...before, when(value, then, otherwise)];
}

/** Statements that return the expression's value. */
export function returning(flat: Flattener, expr: Expr): Statement[] {
  if (!hasStatements(expr)) return [returns(expr)];
  if (expr.op === 'let')
    return [...declareLocal(flat, expr.binds, expr.value, [expr.body]), ...returning(flat, expr.body)];
  if (expr.op === 'cond')
    return [...flat.guarded(expr.test, returning(flat, expr.then)), ...returning(flat, expr.else)];
  if (isSet(expr.type) && needsStatements(expr)) {
    const result: Variable = { name: 'result', type: expr.type };
    return [...collect(flat, result, expr, true), returns(local(result))];
  }
  if (expr.op === 'nth') return returnNth(flat, expr);
  if (expr.op === 'fold' && expr.fold === 'first')
    return returnFirst(flat, expr, (body) => returning(flat, body));
  if (isAny(expr)) return [...flat.guarded(expr, [returns(TRUE)]), returns(FALSE)];
  if (isAny(negated(expr))) return [...flat.guarded(negated(expr), [returns(FALSE)]), returns(TRUE)];
  if (expr.op === 'binary' && expr.operator === 'or') {
    return [...flat.guarded(expr.left, [returns(TRUE)]), ...returning(flat, expr.right)];
  }
  if (expr.op === 'binary' && expr.operator === 'and') {
    return [...flat.guarded(negated(expr.left), [returns(FALSE)]), ...returning(flat, expr.right)];
  }
  const { before, value } = hoist(flat, expr);
  return [...before, returns(value)];
}

const isAny = (expr: Expr): boolean => expr.op === 'fold' && expr.fold === 'any';

/** The opposite test, turned into `any` and `or` where that lets its loops return early. */
function negated(test: Expr): Expr {
  if (test.op === 'not') return test.value;
  if (test.op === 'fold' && test.fold === 'all') return { ...test, fold: 'any', body: negated(test.body) };
  if (test.op === 'binary' && test.operator === 'and' && hasStatements(test)) {
    return binary('or', negated(test.left), negated(test.right));
  }
  return not(test);
}
