/** The least and the greatest value that an expression can have. */
import { axisSize, type Domain, type GameDescriptor } from '../../runtime/index.js';
import { memberType } from './build.js';
import type { Expr, Operator, Type, Variable } from './nodes.js';

export type Bounds = readonly [least: number, most: number];

/** What is known of a variable's or a call's value, or of its members if it is a set. */
export type Lookup = (source: Extract<Expr, { op: 'local' | 'call' }>) => Bounds | undefined;

export const ANY: Bounds = [-Infinity, Infinity];

const LARGEST_INDEX = 255;

const declared: Lookup = (source) => (source.op === 'local' ? source.variable.range : undefined);
const spansOfTables = new WeakMap<object, Bounds>();

function spanOfTable(table: object, values: () => readonly number[]): Bounds {
  if (!spansOfTables.has(table)) spansOfTables.set(table, span(values()));
  return spansOfTables.get(table)!;
}

/** The bounds that hold them all. With none, the least is above the greatest. */
export const hull = (all: readonly Bounds[]): Bounds =>
  all.reduce((a, b) => [Math.min(a[0], b[0]), Math.max(a[1], b[1])], span([]));

/** How many members a type has besides `none`, if it is a domain. */
export function domainSize(type: Type, descriptor: GameDescriptor): number | undefined {
  return typeof type === 'string' && Object.hasOwn(descriptor.names, type)
    ? axisSize(descriptor, type as Domain)
    : undefined;
}

/** How many entries a table needs for a value to index it, or Infinity if it cannot. */
export function extentOf(value: Expr, descriptor: GameDescriptor): number {
  if (value.type !== 'number') return (domainSize(value.type, descriptor) ?? Infinity) + 1;
  const [least, most] = boundsOf(value, descriptor);
  return least >= 0 && most <= LARGEST_INDEX ? most + 1 : Infinity;
}

export const mayBe = ({ present, range = ANY }: Variable, value: number): boolean =>
  !(present && value === 0) && value >= range[0] && value <= range[1];

export function isNeverNone(expr: Expr, descriptor: GameDescriptor): boolean {
  if (expr.op === 'local' && expr.variable.present) return true;
  if (expr.op === 'native' && expr.name === 'present') return true;
  const [least, most] = boundsOf(expr, descriptor);
  return least > 0 || most < 0;
}

export function boundsOf(expr: Expr, descriptor: GameDescriptor, known = declared): Bounds {
  const of = (part: Expr): Bounds => boundsOf(part, descriptor, known);
  if (expr.op === 'const') return [expr.value, expr.value];
  if (expr.type === 'boolean') return [0, 1];
  const size = domainSize(expr.type, descriptor);
  const byType: Bounds = size === undefined ? ANY : [0, size];
  switch (expr.op) {
    case 'local':
      return known(expr) ?? (expr.variable.present && size !== undefined ? [1, size] : byType);
    case 'call':
      return known(expr) ?? byType;
    case 'read':
      // Reading through `none` gives 0, whatever the range.
      return expr.store.range ? span([0, ...expr.store.range]) : byType;
    case 'lookup': {
      const { table, index } = expr;
      if (expr.type !== 'zone' || index.length !== 1) return spanOfTable(table, () => table.values);
      // The instances of a zone are consecutive, apart from the `none` that an index of `none` gives.
      return span(table.values.slice(of(index[0])[0] > 0 ? 1 : 0));
    }
    case 'line':
      return [0, 2 * descriptor.names.cell.length + 1];
    case 'cast':
      return of(expr.value);
    case 'cond':
      return span([...of(expr.then), ...of(expr.else)]);
    case 'let':
      return of(expr.body);
    case 'binary':
      if (expr.operator === '%' && isWhole([expr.left, expr.right]))
        return combine('%', of(expr.left), combine('-', of(expr.right), [1, 1]));
      return combine(expr.operator, of(expr.left), of(expr.right));
    case 'fold': {
      if (expr.fold === 'count') return [0, mostMembers(expr.set, descriptor, known)];
      if (expr.type !== 'number') return byType;
      const one = span([0, ...of(expr.body)]);
      return expr.fold === 'sum' ? combine('*', one, [0, mostMembers(expr.set, descriptor, known)]) : one;
    }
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

/** The bounds of a set's members. */
export function memberBounds(set: Expr, descriptor: GameDescriptor, known = declared): Bounds {
  const of = (part: Expr): Bounds => memberBounds(part, descriptor, known);
  const size = domainSize(memberType(set), descriptor);
  if (size !== undefined) return [1, size];
  switch (set.op) {
    case 'range':
      return [boundsOf(set.from, descriptor, known)[0], boundsOf(set.to, descriptor, known)[1]];
    case 'items':
      return hull(set.items.map((item) => boundsOf(item, descriptor, known)));
    case 'listed':
      return spanOfTable(set.table, () => set.table.sets.flat());
    case 'masked':
      return [0, 64 * set.words.length - 1];
    case 'filter':
      return of(set.set);
    case 'gather':
    case 'let':
      return of(set.body);
    case 'union':
      return hull(set.sets.map(of));
    case 'cond':
      return hull([of(set.then), of(set.else)]);
    case 'local':
    case 'call':
      return known(set) ?? ANY;
    default:
      return ANY;
  }
}

export function mostMembers(set: Expr, descriptor: GameDescriptor, known = declared): number {
  if (set.op === 'items') return set.items.length;
  const [least, most] = memberBounds(set, descriptor, known);
  return Math.max(0, most - least + 1);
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
    case 'quotient':
      return c > 0 ? span([a / c, a / d, b / c, b / d].map(Math.floor)) : ANY;
    case '%':
      return a >= 0 && c > 0 ? [0, Math.min(b, d)] : ANY;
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
