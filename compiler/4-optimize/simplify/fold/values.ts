/** Simpler forms of numbers and tests. */
import { binary, cast, conjuncts, constant, not, OPPOSITES, truth } from '../../../ir/build.js';
import { operate } from '../../../ir/evaluate-operators.js';
import { evaluateStatic } from '../../../ir/evaluate.js';
import type { Expr, Operator } from '../../../ir/nodes.js';
import { some } from '../../../ir/traverse.js';
import { boundsOf, compareBounds, isNeverNone } from '../../../ir/bounds.js';
import { isConstant, isVariable, type NodeOf } from '../../analysis/shapes.js';
import type { Folding } from './context.js';

/** The right operand that leaves the left one as it is. */
const NEUTRAL: Partial<Record<Operator, number>> = { '+': 0, '-': 0, '*': 1, '|': 0, '<<': 0, '>>': 0 };

function constantLike({ type }: Expr, value: number): Expr {
  return type === 'boolean' ? truth(value !== 0) : constant(value, type);
}

export function foldValue(expr: Expr, folding: Folding): Expr | undefined {
  switch (expr.op) {
    case 'not':
      return foldNot(expr.value);
    case 'cast':
      if (expr.value.op === 'const') return constantLike(expr, expr.value.value);
      return expr.value.type === expr.type ? expr.value : undefined;
    case 'binary':
      return expr.operator === 'and' || expr.operator === 'or'
        ? foldLogic(expr, folding)
        : foldArithmetic(expr, folding);
    case 'cond':
      return foldCond(expr);
    case 'lookup':
      return expr.index.every((part) => part.op === 'const') ? evaluated(expr, folding) : undefined;
    case 'call':
      return expr.args.every((arg) => arg.op === 'const') ? evaluated(expr, folding) : undefined;
    case 'suppose':
      return expr.effects.length === 0 && folding.purity.isReadOnly(expr.value) ? expr.value : undefined;
    case 'native':
      return foldNative(expr, folding);
    default:
      return undefined;
  }
}

function evaluated(expr: Expr, { program, purity }: Folding): Expr | undefined {
  if (expr.type === 'void' || !purity.isStatic(expr)) return undefined;
  const value = evaluateStatic(expr, { functions: program.functions, geometry: program });
  return typeof value === 'number' ? constantLike(expr, value) : undefined;
}

function foldNot(value: Expr): Expr | undefined {
  if (value.op === 'const') return truth(value.value === 0);
  if (value.op === 'not') return value.value;
  if (value.op !== 'binary') return undefined;
  const operator = OPPOSITES[value.operator];
  return operator && { ...value, operator };
}

function foldLogic({ operator, left, right }: NodeOf<'binary'>, { purity }: Folding): Expr | undefined {
  const decisive = operator === 'and' ? 0 : 1;
  if (left.op === 'const') return left.value === decisive ? left : right;
  if (operator === 'and' && isImpliedBy(left, conjuncts(right)[0])) return right;
  if (right.op !== 'const') return undefined;
  if (right.value !== decisive) return left;
  return purity.isHarmless(left) ? right : undefined;
}

/** Whether `test` says only that a variable is not `none`, and `next` fails for `none` anyway. */
function isImpliedBy(test: Expr, next: Expr): boolean {
  if (
    test.op !== 'binary' ||
    test.operator !== '!=' ||
    test.left.op !== 'local' ||
    !isConstant(test.right, 0)
  )
    return false;
  const { variable } = test.left;
  if (next.op === 'is')
    return (
      next.what !== 'empty' &&
      isVariable(next.cell, variable) &&
      !some(next, (node) => node.op === 'native' || node.op === 'call')
    );
  if (next.op !== 'binary' || next.operator !== '==') return false;
  return isVariable(next.left, variable) && next.right.op === 'const' && next.right.value !== 0;
}

function foldArithmetic(expr: NodeOf<'binary'>, { program, purity }: Folding): Expr | undefined {
  const { operator, left, right } = expr;
  if (left.op === 'const' && right.op === 'const') {
    const value = operate(operator, left.value, right.value);
    return Number.isFinite(value) ? constantLike(expr, value) : undefined;
  }
  if (right.op === 'const' && NEUTRAL[operator] === right.value) return cast(left, expr.type);
  if (['+', '|'].includes(operator) && isConstant(left, 0)) return cast(right, expr.type);
  if (!OPPOSITES[operator]) return undefined;
  const outcome = compareBounds(
    operator,
    boundsOf(left, program.descriptor),
    boundsOf(right, program.descriptor),
  );
  if (outcome !== undefined && purity.isHarmless(expr)) return truth(outcome);
  if (left.op !== 'fold' || left.fold !== 'count' || right.op !== 'const') return undefined;
  return purity.isReadOnly(left) ? countAsAny(left, `${operator} ${right.value}`) : undefined;
}

/** A count that is only compared with zero can stop at the first member. */
function countAsAny(count: NodeOf<'fold'>, comparison: string): Expr | undefined {
  const any: Expr = { ...count, fold: 'any', type: 'boolean' };
  if (['> 0', '!= 0', '>= 1'].includes(comparison)) return any;
  return ['== 0', '<= 0', '< 1'].includes(comparison) ? not(any) : undefined;
}

function foldCond({ type, test, then, else: otherwise }: NodeOf<'cond'>): Expr | undefined {
  if (test.op === 'const') {
    const taken = test.value === 0 ? otherwise : then;
    return typeof type === 'object' ? taken : cast(taken, type);
  }
  if (type !== 'boolean') return undefined;
  if (otherwise.op === 'const') {
    return otherwise.value === 0 ? binary('and', test, then) : binary('or', not(test), then);
  }
  if (then.op !== 'const') return undefined;
  return then.value === 0 ? binary('and', not(test), otherwise) : binary('or', test, otherwise);
}

function foldNative(expr: NodeOf<'native'>, folding: Folding): Expr | undefined {
  const { descriptor } = folding.program;
  const [value, ...others] = expr.args;
  switch (expr.name) {
    case 'present':
    case 'divisor':
      return isNeverNone(value, descriptor) ? cast(value, expr.type) : undefined;
    case 'within': {
      const [bounds, least, most] = expr.args.map((arg) => boundsOf(arg, descriptor));
      const proven = bounds[0] >= least[1] && bounds[1] <= most[0] && folding.purity.isHarmless(others);
      return proven ? cast(value, expr.type) : undefined;
    }
    case 'modulo': {
      if (expr.args.every((arg) => arg.op === 'const')) return evaluated(expr, folding);
      const positive = boundsOf(value, descriptor)[0] >= 0 && boundsOf(others[0], descriptor)[0] > 0;
      return positive ? binary('%', value, others[0], expr.type) : undefined;
    }
    default:
      return undefined;
  }
}
