/**
 * Turns an invariant into a distance that is 0 when it holds, so that `determinize` can hill-climb to a valid state.
 */
import {
  binary,
  call,
  cast,
  cond,
  constant,
  local,
  not,
  OPPOSITES,
  returns,
  sharing,
} from '../../ir/build.js';
import type { Expr, Operator, Variable } from '../../ir/nodes.js';
import { substitute } from '../../ir/traverse.js';
import type { Context } from '../context.js';

const ZERO = constant(0);
/** Sums of gaps must stay within 32 bits. */
const WIDEST_GAP = constant(1000);

/** A number that is 0 where the test comes out as `wanted`, and grows with the parts of it that do not. */
export function violationDistanceOf(ctx: Context, test: Expr, wanted = true): Expr {
  return slopeOf(ctx, test, wanted) ?? cast(wanted ? not(test) : test, 'number');
}

function slopeOf(ctx: Context, test: Expr, wanted: boolean): Expr | undefined {
  const inner = (part: Expr): Expr => violationDistanceOf(ctx, part, wanted);
  switch (test.op) {
    case 'not':
      return violationDistanceOf(ctx, test.value, !wanted);
    case 'let':
      return { ...test, type: 'number', body: inner(test.body) };
    case 'cond':
      return cond(test.test, inner(test.then), inner(test.else));
    case 'fold':
      if (test.fold !== (wanted ? 'all' : 'any')) return undefined;
      return { ...test, type: 'number', fold: 'sum', body: inner(test.body) };
    case 'call': {
      const name = violationDistanceFunction(ctx, test.name, wanted);
      return name === undefined ? undefined : call(name, 'number', ...test.args);
    }
    case 'binary': {
      const { operator, left, right } = test;
      if (operator === 'and' || operator === 'or')
        return binary((operator === 'and') === wanted ? '+' : 'min', inner(left), inner(right));
      if (left.type !== 'number' || right.type !== 'number') return undefined;
      const gap = gapOf(wanted ? operator : OPPOSITES[operator], left, right);
      return gap && binary('min', gap, WIDEST_GAP);
    }
    default:
      return undefined;
  }
}

function gapOf(operator: Operator | undefined, left: Expr, right: Expr): Expr | undefined {
  const excess = (more: Expr, less: Expr, margin: number): Expr =>
    binary('max', ZERO, binary('+', binary('-', more, less), constant(margin)));
  if (operator === '<' || operator === '<=') return excess(left, right, Number(operator === '<'));
  if (operator === '>' || operator === '>=') return excess(right, left, Number(operator === '>'));
  if (operator !== '==') return undefined;
  return sharing(binary('-', left, right), 'gap', (gap) => binary('max', gap, binary('-', ZERO, gap)));
}

/** The distance of a function that is one formula. A call from within itself counts as true or false. */
function violationDistanceFunction(ctx: Context, name: string, wanted: boolean): string | undefined {
  const made = ctx.memo('distances', () => new Map<string, string | undefined>());
  const key = `${wanted} ${name}`;
  const source = ctx.functions.get(name);
  const [only, ...others] = source?.body ?? [];
  if (made.has(key) || !source || only?.op !== 'return' || !only.value || others.length > 0)
    return made.get(key);
  made.set(key, undefined);
  const params = source.params.map((param): Variable => ({ ...param }));
  const [formula] = substitute(
    [only.value],
    new Map(source.params.map((param, i) => [param, local(params[i])])),
  );
  const body = [returns(violationDistanceOf(ctx, formula, wanted))];
  made.set(key, ctx.define(ctx.claimName(`distance_of_${name}`), source.about, params, 'number', body));
  return made.get(key);
}
