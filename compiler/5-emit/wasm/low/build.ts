/** Constructors of low nodes, which fold what is plain to see. */
import type { Element, Kind, Label, Local, Low, LowFunction } from './nodes.js';

export const BYTES: Readonly<Record<Element, number>> = {
  u8: 1,
  i8: 1,
  u16: 2,
  i16: 2,
  i32: 4,
  i64: 8,
  f64: 8,
};

export const NOTHING: Low = { op: 'sequence', kind: 'void', items: [] };

export const kindOfElement = (element: Element): Kind =>
  element === 'f64' || element === 'i64' ? element : 'i32';
export const isInt32 = (value: number): boolean => (value | 0) === value;

/** The first kind that holds every value of both. */
export const wider = (a: Low['kind'], b: Low['kind']): Kind =>
  a === 'f64' || b === 'f64' ? 'f64' : a === 'i64' || b === 'i64' ? 'i64' : 'i32';

export const constant = (value: number | bigint, kind: Kind = 'i32'): Low => ({ op: 'const', kind, value });
export const get = (local: Local): Low => ({ op: 'get', kind: local.kind, local });
export const set = (local: Local, value: Low): Low => ({ op: 'set', kind: 'void', local, value });
export const returning = (value: Low = NOTHING): Low => ({ op: 'return', kind: 'void', value });

export function instruction(name: string, kind: Low['kind'], ...args: Low[]): Low {
  return { op: 'instruction', kind, name, args };
}

export function call(callee: LowFunction, args: readonly Low[]): Low {
  return { op: 'call', kind: callee.result, callee, args };
}

const isAtom = (node: Low): boolean => node.op === 'const' || node.op === 'get';
const doesNothing = (node: Low): boolean => isAtom(node) || node === NOTHING;

/** Runs each, and drops their values. */
export function block(items: readonly Low[]): Low {
  const kept = items.filter((item) => !doesNothing(item));
  if (kept.length === 0) return NOTHING;
  return kept.length === 1 && kept[0].kind === 'void'
    ? kept[0]
    : { op: 'sequence', kind: 'void', items: kept };
}

export function after(effects: readonly Low[], value: Low): Low {
  const first = block(effects);
  if (first === NOTHING) return value;
  return value === NOTHING ? first : { op: 'sequence', kind: value.kind, items: [first, value] };
}

/** Lets `use` read each value many times while it is computed once. */
export function sharing(values: readonly Low[], use: (...values: Low[]) => Low): Low {
  const held = values.map((value) => ({
    value,
    local: isSettled(value) ? undefined : { kind: value.kind as Kind },
  }));
  return after(
    held.flatMap(({ value, local }) => (local ? [set(local, value)] : [])),
    use(...held.map(({ value, local }) => (local ? get(local) : value))),
  );
}

/** Whether it has the same value wherever it is read. */
export const isSettled = (node: Low): boolean =>
  node.op === 'const' || (node.op === 'get' && !node.local.isMutable);

export function choose(test: Low, then: Low, otherwise: Low = NOTHING): Low {
  if (test.op === 'const') return test.value ? then : otherwise;
  const { kind } = then;
  // Either side is there for the taking, so no branch has to be predicted.
  const isReady = test.op === 'get' ? isAtom : isSettled;
  if (isReady(then) && isReady(otherwise)) return instruction('select', kind, then, otherwise, test);
  return { op: 'if', kind, test, then, else: otherwise };
}

export function loop(test: Low, body: Low, step: Low = NOTHING, label: Label = {}): Low {
  return { op: 'loop', kind: 'void', label, test, body, step };
}

export function not(value: Low): Low {
  return value.op === 'const' ? constant(value.value ? 0 : 1) : { op: 'not', kind: 'i32', value };
}

export function logical(op: 'and' | 'or', left: Low, right: Low): Low {
  if (left.op !== 'const') return { op, kind: 'i32', left, right };
  return Boolean(left.value) === (op === 'and') ? not(not(right)) : not(not(left));
}

/** Any number as a test. */
export function truthOf(value: Low): Low {
  return value.kind === 'i32' ? value : compare('!=', value, constant(0));
}

/** To `i32` it wraps round, as JavaScript's `| 0` does. */
export function convert(value: Low, kind: Kind): Low {
  if (value.kind === kind) return value;
  if (value.op === 'const') return constant(converted(value.value, kind), kind);
  if (kind === 'f64') return instruction(`f64.convert_${value.kind}_s`, kind, value);
  if (kind === 'i32') return instruction('i32.wrap_i64', kind, convert(value, 'i64'));
  return instruction(value.kind === 'f64' ? 'i64.trunc_sat_f64_s' : 'i64.extend_i32_s', kind, value);
}

function converted(value: number | bigint, kind: Kind): number {
  if (kind === 'i32') return typeof value === 'bigint' ? Number(BigInt.asIntN(32, value)) : value | 0;
  return kind === 'i64' ? Math.trunc(Number(value)) : Number(value);
}

/** For a double that is known to be an `i32`. Adding this puts it in the low bits, with none of the checks of `convert`. */
export function wholeOf(value: Low): Low {
  const aligned = arithmetic('+', value, constant(2 ** 52 + 2 ** 51, 'f64'), 'f64');
  return convert(instruction('i64.reinterpret_f64', 'i64', aligned), 'i32');
}

export const unsigned = (word: Low): Low => instruction('i64.extend_i32_u', 'i64', word);

const COMPARISONS = { '==': 'eq', '!=': 'ne', '<': 'lt', '<=': 'le', '>': 'gt', '>=': 'ge' } as const;
export type Comparison = keyof typeof COMPARISONS;
export const isComparison = (operator: string): operator is Comparison =>
  Object.hasOwn(COMPARISONS, operator);

export function compare(operator: Comparison, left: Low, right: Low): Low {
  const kind = wider(left.kind, right.kind);
  const sign = kind === 'f64' || operator === '==' || operator === '!=' ? '' : '_s';
  return instruction(
    `${kind}.${COMPARISONS[operator]}${sign}`,
    'i32',
    convert(left, kind),
    convert(right, kind),
  );
}

const ARITHMETIC = {
  '+': 'add',
  '-': 'sub',
  '*': 'mul',
  '/': 'div',
  '%': 'rem_s',
  '&': 'and',
  '|': 'or',
  '^': 'xor',
  '<<': 'shl',
  '>>': 'shr_s',
  '>>>': 'shr_u',
} as const;
export type Arithmetic = keyof typeof ARITHMETIC;

/** Only `f64` has `/`, and it has no `%`. */
export function arithmetic(operator: Arithmetic, left: Low, right: Low, kind: Kind = 'i32'): Low {
  const [a, b] = [convert(left, kind), convert(right, kind)];
  if (b.op === 'const' && b.value === 0 && ['+', '-', '|', '^'].includes(operator)) return a;
  return instruction(`${kind}.${ARITHMETIC[operator]}`, kind, a, b);
}

export function extreme(which: 'min' | 'max', left: Low, right: Low): Low {
  const kind = wider(left.kind, right.kind);
  const sides = [convert(left, kind), convert(right, kind)];
  if (kind === 'f64') return instruction(`f64.${which}`, kind, ...sides);
  return sharing(sides, (a, b) => choose(compare(which === 'min' ? '<' : '>', a, b), a, b));
}

/** Where a number lies. */
export interface Address {
  readonly element: Element;
  readonly address: Low;
  readonly offset: number;
}

export const fixedAt = (offset: number, element: Element = 'i32'): Address => ({
  element,
  address: constant(0),
  offset,
});

/** An entry of the array that lies `offset` bytes past `base`. */
export function entryAt(element: Element, offset: number, index: Low, base?: Low): Address {
  if (index.op === 'const' && Number(index.value) >= 0)
    return { element, address: base ?? constant(0), offset: offset + Number(index.value) * BYTES[element] };
  const scaled = times(index, BYTES[element]);
  return { element, address: base ? arithmetic('+', base, scaled) : scaled, offset };
}

/** As `entryAt`, with the constants of the index moved into the offset. What is left of it must not be negative. */
export function nearbyEntry(element: Element, offset: number, index: Low, base?: Low): Address {
  const [rest, fixed] = withoutConstant(index);
  const moved = offset + fixed * BYTES[element];
  return moved < 0 ? entryAt(element, offset, index, base) : entryAt(element, moved, rest, base);
}

const operandsOf = (node: Low, name: string): readonly Low[] =>
  node.op === 'instruction' && node.name === name ? node.args : [];

function withoutConstant(sum: Low): [rest: Low, fixed: number] {
  if (sum.op === 'const') return [constant(0), Number(sum.value)];
  const [factor, by] = operandsOf(sum, 'i32.mul');
  if (by?.op === 'const' && Number(by.value) > 0) {
    const [rest, fixed] = withoutConstant(factor);
    return [times(rest, Number(by.value)), fixed * Number(by.value)];
  }
  const [minuend, taken] = operandsOf(sum, 'i32.sub');
  if (taken?.op === 'const') return [minuend, -Number(taken.value)];
  const terms = operandsOf(sum, 'i32.add').map(withoutConstant);
  if (terms.length === 0) return [sum, 0];
  const [[left, first], [right, second]] = terms;
  return [left.op === 'const' ? right : arithmetic('+', left, right), first + second];
}

function times(value: Low, factor: number): Low {
  if (factor === 1) return value;
  const [left, right] = operandsOf(value, 'i32.mul');
  if (left?.op === 'const') return times(right, factor * Number(left.value));
  if (right?.op === 'const') return times(left, factor * Number(right.value));
  return arithmetic('*', value, constant(factor));
}

export const load = (at: Address): Low => ({ op: 'load', kind: kindOfElement(at.element), ...at });

export function store(at: Address, value: Low): Low {
  return { op: 'store', kind: 'void', ...at, value: convert(value, kindOfElement(at.element)) };
}
