/** Constructors of IR nodes. */
import type { Native } from './natives.js';
import type {
  Expr,
  Fold,
  Operator,
  SetType,
  Statement,
  Store,
  Table,
  Type,
  Variable,
  WideOperator,
} from './nodes.js';
import { substitute } from './traverse.js';
import { isEveryGrownCell } from './growth.js';

const TESTS: ReadonlySet<Operator> = new Set(['==', '!=', '<', '<=', '>', '>=', 'and', 'or']);

/** The most tests or cases that nest one inside the other. */
export const LONGEST_CHAIN = 32;

export const isSet = (type: Type): type is SetType => typeof type === 'object';
export const memberType = (set: Expr): Type => (isSet(set.type) ? set.type.of : 'unknown');
/** Whether 0 means `none` for this type. */
export const hasNone = (type: Type): boolean =>
  !isSet(type) && !['number', 'decimal', 'boolean', 'bits'].includes(type);

export const constant = (value: number, type: Type = 'number'): Expr => ({ op: 'const', type, value });
/** A number that is printed under a name. */
export const labelled = (label: string, value: number): Expr => ({
  op: 'const',
  type: 'number',
  value,
  label,
});
export const TRUE = constant(1, 'boolean');
export const FALSE = constant(0, 'boolean');
export const text = (value: string): Expr => ({ op: 'text', type: 'text', value });
export const local = (variable: Variable): Expr => ({ op: 'local', type: variable.type, variable });
export const read = (store: Store, ...index: Expr[]): Expr => ({
  op: 'read',
  type: store.type,
  store,
  index,
});
export const lookup = (table: Table, type: Type, ...index: Expr[]): Expr => ({
  op: 'lookup',
  type,
  table,
  index,
});
export const not = (value: Expr): Expr => ({ op: 'not', type: 'boolean', value });
export const call = (name: string, type: Type, ...args: Expr[]): Expr => ({ op: 'call', type, name, args });
export const native = (name: Native, type: Type, ...args: Expr[]): Expr => ({
  op: 'native',
  type,
  name,
  args,
});
export const items = (of: Type, ...members: Expr[]): Expr => ({ op: 'items', type: { of }, items: members });
export const range = (of: Type, from: Expr, to: Expr): Expr => ({ op: 'range', type: { of }, from, to });

/** What a variable of a type holds before it is given anything. */
export const nothingOf = (type: Type): Expr => (isSet(type) ? items(type.of) : constant(0, type));

export function cast(value: Expr, type: Type): Expr {
  return value.type === type ? value : { op: 'cast', type, value };
}

export function binary(operator: Operator, left: Expr, right: Expr, type: Type = 'number'): Expr {
  return { op: 'binary', type: TESTS.has(operator) ? 'boolean' : type, operator, left, right };
}

export const joinHalves = (low: Expr, high: Expr): Expr => ({ op: 'halves', type: 'bits', low, high });

const WIDE_RESULTS: Partial<Record<WideOperator, Type>> = {
  anyBit: 'boolean',
  bitCount: 'number',
  lowestBit: 'number',
  nthBit: 'number',
};

export function wide(operator: WideOperator, ...args: Expr[]): Expr {
  return { op: 'wide', type: WIDE_RESULTS[operator] ?? 'bits', operator, args };
}

/** For each comparison, the one that holds just when it does not. */
export const OPPOSITES: Partial<Record<Operator, Operator>> = {
  '==': '!=',
  '!=': '==',
  '<': '>=',
  '<=': '>',
  '>': '<=',
  '>=': '<',
};

export const equal = (left: Expr, right: Expr): Expr => binary('==', left, right);
export const isPresent = (value: Expr): Expr => binary('!=', value, constant(0, value.type));

/** Every walk of the tree recurses, so a long chain is halved. */
function chained(operator: 'and' | 'or', tests: readonly Expr[]): Expr {
  if (tests.length <= LONGEST_CHAIN) return tests.reduce((left, right) => binary(operator, left, right));
  const half = tests.length >> 1;
  return binary(operator, chained(operator, tests.slice(0, half)), chained(operator, tests.slice(half)));
}

export function and(...tests: Expr[]): Expr {
  const needed = tests.filter((test) => test !== TRUE);
  return needed.length === 0 ? TRUE : chained('and', needed);
}

export function or(...tests: Expr[]): Expr {
  const needed = tests.filter((test) => test !== FALSE);
  return needed.length === 0 ? FALSE : chained('or', needed);
}

export function conjuncts(test: Expr): Expr[] {
  return test.op === 'binary' && test.operator === 'and'
    ? [...conjuncts(test.left), ...conjuncts(test.right)]
    : [test];
}

export function cond(test: Expr, then: Expr, otherwise: Expr, type: Type = then.type): Expr {
  return { op: 'cond', type, test, then, else: otherwise };
}

/** The case whose number, counted from 1, the subject equals. */
export function select(subject: Expr, cases: readonly Expr[], otherwise: Expr, first = 1): Expr {
  if (cases.length <= LONGEST_CHAIN)
    return cases.reduceRight(
      (others, value, i) => cond(equal(subject, constant(first + i, subject.type)), value, others),
      otherwise,
    );
  const half = cases.length >> 1;
  return cond(
    binary('<', subject, constant(first + half, subject.type)),
    select(subject, cases.slice(0, half), otherwise, first),
    select(subject, cases.slice(half), otherwise, first + half),
  );
}

/** A variable for the members of a set. */
export function memberOf(set: Expr, name = 'it'): Variable {
  return { name, type: memberType(set), present: hasNone(memberType(set)) };
}

export function filter(set: Expr, test: (member: Expr) => Expr, name?: string): Expr {
  const binds = memberOf(set, name);
  return { op: 'filter', type: set.type, binds, set, test: test(local(binds)) };
}

export function gather(set: Expr, body: (member: Expr) => Expr, name?: string): Expr {
  const binds = memberOf(set, name);
  const made = body(local(binds));
  return { op: 'gather', type: made.type, binds, set, body: made };
}

export function fold(kind: Fold, set: Expr, body: (member: Expr) => Expr, name?: string): Expr {
  const binds = memberOf(set, name);
  const made = body(local(binds));
  return { op: 'fold', type: kind === 'count' ? 'number' : made.type, fold: kind, binds, set, body: made };
}

/** Lets `body` use a value many times while it is computed once. */
export function sharing(value: Expr, name: string, body: (value: Expr) => Expr): Expr {
  if (value.op === 'const' || value.op === 'local') return body(value);
  const binds: Variable = { name, type: value.type };
  const made = body(local(binds));
  return { op: 'let', type: made.type, binds, value, body: made };
}

/** Membership, spelt out as plain tests where the set's shape allows. */
export function has(set: Expr, item: Expr): Expr {
  return sharing(item, 'item', (member) => {
    if (isEveryGrownCell(set)) return isPresent(member);
    switch (set.op) {
      case 'filter':
        return and(has(set.set, member), substitute([set.test], new Map([[set.binds, member]]))[0]);
      case 'union':
        return or(...set.sets.map((part) => has(part, member)));
      case 'cond':
        return cond(set.test, has(set.then, member), has(set.else, member));
      case 'let':
        return { ...set, type: 'boolean', body: has(set.body, member) };
      case 'items': {
        const listed = or(...set.items.map((other) => equal(member, other)));
        return hasNone(memberType(set)) ? and(isPresent(member), listed) : listed;
      }
      case 'range':
        // A range over a domain is the whole domain.
        if (hasNone(memberType(set))) return isPresent(member);
        return and(binary('>=', member, set.from), binary('<=', member, set.to));
      default:
        return { op: 'has', type: 'boolean', set, item: member };
    }
  });
}

export const declare = (binds: Variable, value: Expr): Statement => ({ op: 'declare', binds, value });
export const assign = (variable: Variable, value: Expr): Statement => ({ op: 'assign', variable, value });
export const write = (store: Store, index: Expr[], value: Expr): Statement => ({
  op: 'write',
  store,
  index,
  value,
});
export const run = (value: Expr): Statement => ({ op: 'do', value });
export const runNative = (name: Native, ...args: Expr[]): Statement => run(native(name, 'void', ...args));
export const returns = (value?: Expr): Statement => (value ? { op: 'return', value } : { op: 'return' });
export const loop = (test: Expr, body: readonly Statement[]): Statement => ({ op: 'while', test, body });

export function when(
  test: Expr,
  then: readonly Statement[],
  otherwise: readonly Statement[] = [],
): Statement {
  return { op: 'if', test, then, else: otherwise };
}

export function forEach(set: Expr, body: (member: Expr) => readonly Statement[], name?: string): Statement {
  const binds = memberOf(set, name);
  return { op: 'for', binds, set, body: body(local(binds)) };
}

export const kindAt = (cell: Expr): Expr => ({ op: 'kindAt', type: 'kind', cell });
export const ownerAt = (cell: Expr): Expr => ({ op: 'ownerAt', type: 'seat', cell });

type Occupancy = Extract<Expr, { op: 'is' }>['what'];

export function holds(cell: Expr, what: Occupancy, seat?: Expr, kinds?: readonly Expr[]): Expr {
  return { op: 'is', type: 'boolean', cell, what, ...(seat && { seat }), ...(kinds && { kinds }) };
}

export const truth = (holds: boolean): Expr => (holds ? TRUE : FALSE);

export const isEmpty = (set: Expr): boolean => set.op === 'items' && set.items.length === 0;

export function disjuncts(test: Expr): Expr[] {
  return test.op === 'binary' && test.operator === 'or'
    ? [...disjuncts(test.left), ...disjuncts(test.right)]
    : [test];
}

/** A switch on the subject, with cases numbered from `first`. `labels` name those numbers. */
export function dispatch(
  subject: Expr,
  first: number,
  cases: readonly (readonly Statement[])[],
  labels?: readonly string[],
): Statement[] {
  if (cases.length > LONGEST_CHAIN) {
    const half = cases.length >> 1;
    const isLower = binary('<', subject, constant(first + half, subject.type));
    return [
      when(
        isLower,
        dispatch(subject, first, cases.slice(0, half), labels),
        dispatch(subject, first + half, cases.slice(half), labels?.slice(half)),
      ),
    ];
  }
  const numberOf = (i: number): Expr =>
    labels ? labelled(labels[i], first + i) : constant(first + i, subject.type);
  return cases.reduceRight<Statement[]>(
    (others, body, i) => (body.length === 0 ? others : [when(equal(subject, numberOf(i)), body, others)]),
    [],
  );
}
