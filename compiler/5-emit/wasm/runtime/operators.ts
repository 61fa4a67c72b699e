/**
 * The subset's arithmetic. Whole numbers wrap round at 32 bits, unless one side is wider: a `Float`, an entry of a
 * `Float64Array`, a large constant, or the unsigned word that `>>> 0` gives.
 */
import {
  arithmetic,
  compare,
  isComparison,
  not,
  unsigned,
  wider,
  block,
  type Arithmetic,
} from '../low/build.js';
import type { Low } from '../low/nodes.js';
import { OPERATIONS } from '../../../ir/evaluate-operators.js';
import { boolean, known, number, oneOf, refuse, type Lowering, type Value } from './values.js';

type Operation = (left: never, right: never) => unknown;

const ON_KNOWN: Readonly<Record<string, Operation>> = {
  ...OPERATIONS,
  '**': (left: number, right: number) => left ** right,
  '??': (left: unknown, right: unknown) => left ?? right,
};

const BITWISE = ['&', '|', '^', '<<', '>>', '>>>'];

export function operate(
  operator: string,
  left: Value,
  right: Value,
  lowering: Lowering,
  remainder: (value: Low, divisor: Low) => Low,
): Value {
  const operation = (ON_KNOWN[operator] ?? refuse(`there is no operator ${operator}`)) as (
    a: unknown,
    b: unknown,
  ) => unknown;
  const [first, second] = [left.sort, right.sort];
  if (first.is === 'known' && second.is === 'known')
    return known(operation(first.value, second.value), block([left.code, right.code]));
  if (
    first.is === 'oneOf' &&
    second.is === 'known' &&
    right.code.op === 'sequence' &&
    right.code.items.length === 0
  )
    return oneOf(
      first.options.map((option) => operation(option, second.value)),
      left.code,
    );
  if (first.is === 'known' && typeof first.value === 'string' && second.is === 'oneOf')
    return oneOf(
      second.options.map((option) => operation(first.value, option)),
      right.code,
    );

  const [a, b] = [lowering.number(left), lowering.number(right)];
  const isZero = second.is === 'known' && second.value === 0 && b.op === 'const';
  if (isZero && a.kind === 'i32' && operator === '==') return boolean(not(a));
  if (isComparison(operator)) return boolean(compare(operator, a, b));
  if (isZero && operator === '>>>') return number(unsigned(lowering.number(left, 'i32')));
  if (BITWISE.includes(operator)) return number(arithmetic(operator as Arithmetic, a, b));
  const widest = wider(a.kind, b.kind);
  const kind = operator === '/' || (operator === '*' && widest === 'i64') ? 'f64' : widest;
  if (operator === '%' && kind === 'f64') return number(remainder(a, b));
  if (!'+-*/%'.includes(operator)) return refuse(`${operator} needs known values`);
  return number(arithmetic(operator as Arithmetic, a, b, kind));
}
