import type { Domain } from '../../runtime/index.js';
import { isSet, memberType } from '../ir/build.js';
import { evaluateConstant } from '../ir/evaluate.js';
import type { Expr } from '../ir/nodes.js';
import type { Context } from './context.js';

export type Bounds = readonly [min: number, max: number];

const UNBOUNDED: Bounds = [-Infinity, Infinity];

function spanning(values: readonly number[]): Bounds {
  if (values.some(Number.isNaN)) return UNBOUNDED;
  return [
    values.reduce((a, b) => Math.min(a, b), Infinity),
    values.reduce((a, b) => Math.max(a, b), -Infinity),
  ];
}

/** Interval analysis: conservative bounds on a number. */
export function boundsOf(ctx: Context, value: Expr): Bounds {
  switch (value.op) {
    case 'const':
      return [value.value, value.value];
    case 'local':
      return ctx.bounds.get(value.variable) ?? UNBOUNDED;
    case 'read':
      // Reading through `none` gives 0.
      return value.store.range
        ? spanning([...value.store.range, ...(value.index.length > 0 ? [0] : [])])
        : UNBOUNDED;
    case 'lookup':
      return spanning(value.table.values);
    case 'cond':
      return spanning([...boundsOf(ctx, value.then), ...boundsOf(ctx, value.else)]);
    case 'native': {
      const [index] = value.args;
      if (value.name !== 'option' || index.op !== 'const') break;
      const { values, min = -Infinity, max = Infinity } = ctx.options[index.value];
      return values ? spanning(values.map(Number)) : [min, max];
    }
    case 'binary': {
      const [a, b] = boundsOf(ctx, value.left);
      const [c, d] = boundsOf(ctx, value.right);
      if (value.operator === '+') return spanning([a + c, b + d]);
      if (value.operator === '-') return spanning([a - d, b - c]);
      if (value.operator === '*') return spanning([a * c, a * d, b * c, b * d]);
      if (value.operator === 'min') return [Math.min(a, c), Math.min(b, d)];
      if (value.operator === 'max') return [Math.max(a, c), Math.max(b, d)];
      if (value.operator === 'quotient' && c > 0)
        return spanning([a / c, a / d, b / c, b / d].map(Math.floor));
      return UNBOUNDED;
    }
  }
  const known = evaluateConstant(value, ctx.functions);
  if (typeof known === 'number') return [known, known];
  return value.op === 'fold' && value.fold === 'count' ? [0, largestSize(ctx, value.set)] : UNBOUNDED;
}

/** An upper bound on a function of the position. Unlike `boundsOf`, it looks through calls and sums. */
export function ceilingOf(ctx: Context, name: string): number | undefined {
  const open = new Set<string>();
  const ofFunction = (callee: string): Bounds => {
    const [only, ...others] = ctx.functions.get(callee)?.body ?? [];
    if (only?.op !== 'return' || !only.value || others.length > 0 || open.has(callee)) return UNBOUNDED;
    open.add(callee);
    const bounds = ofValue(only.value);
    open.delete(callee);
    return bounds;
  };
  const ofValue = (value: Expr): Bounds => {
    if (value.op === 'call') return ofFunction(value.name);
    if (value.op === 'fold' && value.fold === 'sum') {
      const [min, max] = ofValue(value.body);
      return [min < 0 ? -Infinity : 0, max > 0 ? Infinity : 0];
    }
    if (value.op !== 'binary' || value.operator !== '-') return boundsOf(ctx, value);
    const [[a, b], [c, d]] = [ofValue(value.left), ofValue(value.right)];
    return spanning([a - d, b - c]);
  };
  const [, max] = ofFunction(name);
  return Number.isFinite(max) ? max : undefined;
}

/** Conservative bounds on the members of a set of numbers. */
export function memberBounds(ctx: Context, set: Expr): Bounds {
  switch (set.op) {
    case 'range':
      return [boundsOf(ctx, set.from)[0], boundsOf(ctx, set.to)[1]];
    case 'items':
      return spanning(set.items.flatMap((item) => boundsOf(ctx, item)));
    case 'filter':
      return memberBounds(ctx, set.set);
    case 'gather':
    case 'let':
      return memberBounds(ctx, set.body);
    case 'union':
      return spanning(set.sets.flatMap((part) => memberBounds(ctx, part)));
    case 'cond':
      return spanning([...memberBounds(ctx, set.then), ...memberBounds(ctx, set.else)]);
    default:
      return UNBOUNDED;
  }
}

export function largestSize(ctx: Context, set: Expr): number {
  if (set.op === 'items') return set.items.length;
  const type = memberType(set);
  if (type === 'number') {
    const [min, max] = memberBounds(ctx, set);
    return Math.max(0, max - min + 1);
  }
  return !isSet(type) && Object.hasOwn(ctx.names, type) ? ctx.sizeOf(type as Domain) : 2;
}
