/** The least and the greatest value that an expression can have. */
import { axisSize, type Domain, type GameDescriptor } from '../../../runtime/index.js';
import type { Expr, Operator, Type } from '../../ir/nodes.js';

export type Bounds = readonly [least: number, most: number];

const ANY: Bounds = [-Infinity, Infinity];

/** How many members a type has besides `none`, if it is a domain. */
export function domainSize(type: Type, descriptor: GameDescriptor): number | undefined {
  return typeof type === 'string' && Object.hasOwn(descriptor.names, type)
    ? axisSize(descriptor, type as Domain)
    : undefined;
}

export function isNeverNone(expr: Expr, descriptor: GameDescriptor): boolean {
  if (expr.op === 'local' && expr.variable.present) return true;
  if (expr.op === 'native' && expr.name === 'present') return true;
  const [least, most] = boundsOf(expr, descriptor);
  return least > 0 || most < 0;
}

export function boundsOf(expr: Expr, descriptor: GameDescriptor): Bounds {
  const of = (part: Expr): Bounds => boundsOf(part, descriptor);
  if (expr.op === 'const') return [expr.value, expr.value];
  if (expr.type === 'boolean') return [0, 1];
  const size = domainSize(expr.type, descriptor);
  const byType: Bounds = size === undefined ? ANY : [0, size];
  switch (expr.op) {
    case 'local':
      return expr.variable.present && size !== undefined ? [1, size] : byType;
    case 'read':
      // Reading through `none` gives 0, whatever the range.
      return expr.store.range ? span([0, ...expr.store.range]) : byType;
    case 'lookup':
      return span(expr.table.values);
    case 'cast':
      return of(expr.value);
    case 'cond':
      return span([...of(expr.then), ...of(expr.else)]);
    case 'let':
      return of(expr.body);
    case 'binary':
      return combine(expr.operator, of(expr.left), of(expr.right));
    case 'fold':
      return expr.fold === 'count' ? [0, Infinity] : byType;
    case 'native':
      if (expr.name === 'within') return [of(expr.args[1])[0], of(expr.args[2])[1]];
      if (expr.name === 'modulo' && of(expr.args[1])[0] > 0 && isWhole(expr.args)) {
        return [0, of(expr.args[1])[1] - 1];
      }
      return expr.name === 'present' && size !== undefined ? [1, size] : byType;
    default:
      return byType;
  }
}

function isWhole(exprs: readonly Expr[]): boolean {
  return exprs.every((expr) => expr.type !== 'decimal');
}

function span(values: readonly number[]): Bounds {
  if (values.some(Number.isNaN)) return ANY;
  return [
    values.reduce((a, b) => Math.min(a, b), Infinity),
    values.reduce((a, b) => Math.max(a, b), -Infinity),
  ];
}

function combine(operator: Operator, [a, b]: Bounds, [c, d]: Bounds): Bounds {
  switch (operator) {
    case '+':
      return span([a + c, b + d]);
    case '-':
      return span([a - d, b - c]);
    case '*':
      return span([a * c, a * d, b * c, b * d]);
    case 'min':
    case 'max':
      return [Math[operator](a, c), Math[operator](b, d)];
    case '&':
      return c >= 0 && d < 2 ** 31 ? [0, d] : ANY;
    default:
      return ANY;
  }
}

/** The outcome of a comparison, if the bounds decide it. */
export function compareBounds(operator: Operator, left: Bounds, right: Bounds): boolean | undefined {
  const decide = (always: boolean, never: boolean): boolean | undefined =>
    always || (never ? false : undefined);
  const apart = left[1] < right[0] || right[1] < left[0];
  switch (operator) {
    case '==':
      return decide(false, apart);
    case '!=':
      return decide(apart, false);
    case '<':
      return decide(left[1] < right[0], left[0] >= right[1]);
    case '<=':
      return decide(left[1] <= right[0], left[0] > right[1]);
    case '>':
      return compareBounds('<', right, left);
    case '>=':
      return compareBounds('<=', right, left);
    default:
      return undefined;
  }
}
