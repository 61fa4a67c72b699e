import { wrongType } from '../diagnostics/catalogue/check.js';
import {
  and,
  binary,
  cast,
  cond,
  constant,
  equal,
  isSet,
  items,
  lookup,
  memberType,
  sharing,
} from '../ir/build.js';
import type { Expr, Type } from '../ir/nodes.js';
import type { Span } from '../1-parse/read/tree.js';
import type { Scope } from './scope.js';
import { describe, innerType, typeKey, unify, UNKNOWN } from './types.js';
import { sitesCovered } from './shapes/tables.js';

/** A longer list of constants is indexed as a table. */
const LONGEST_COMPARED_LIST = 3;

const MENDS = new Map([
  ['set to boolean', 'Ask about it with any(…), count(…) or "in".'],
  ['set to single', 'Pick one member with first(…), or go through them with "for" or any(x in …, …).'],
  ['number to boolean', 'Compare it, as in "x > 0".'],
  ['cell to boolean', 'Compare it, as in "x != none" or "x in empty".'],
  ['boolean to number', 'Write "if … then 1 else 0".'],
  ['decimal to number', 'State is integer. Decimals belong in options and scores.'],
  ['cell to kind', 'Write ".kind" after it for the piece that stands there.'],
  ['cell to seat', 'Write ".owner" after it for the owner of the piece there.'],
  ['zone to cell', 'Cells hold pieces. Cards change places by move(cards, zone) or deal(from, to).'],
  ['placement to cell', 'A placement is several cells. Write ".anchor" after it for the first.'],
  ['none to number', 'A number is never none. Write 0, or [] for a set with no numbers.'],
  ['number to seat', 'Name the seat, or write seats[n].'],
]);

/** The value as the wanted type, if it can stand for it. */
export function convert(scope: Scope, value: Expr, wanted: Type): Expr | undefined {
  if (wanted === 'unknown' || typeKey(value.type) === typeKey(wanted)) return value;
  if (value.type === 'unknown') return isSet(wanted) ? items(wanted.of) : cast(value, wanted);
  if (!isSet(wanted)) {
    // Programs that write JSON often give `4.0` for `4`.
    const isWhole = value.op === 'const' && value.type === 'decimal' && Number.isInteger(value.value);
    if (unify(isWhole ? 'number' : value.type, wanted) !== wanted) return undefined;
    return value.op === 'const' ? constant(value.value, wanted) : cast(value, wanted);
  }
  if (wanted.of === 'unknown') return asSet(scope, value);
  if (value.type === 'placement' && wanted.of === 'cell') return sitesCovered(scope.ctx, value);
  if (value.type === 'zone' && wanted.of === 'card') return scope.ctx.cards.contents(value);
  if (value.op === 'items' || !isSet(value.type)) {
    if (value.type === 'none') return items(wanted.of);
    const members = (value.op === 'items' ? value.items : [value]).map((item) =>
      convert(scope, item, wanted.of),
    );
    return members.every((member) => member !== undefined) ? items(wanted.of, ...members) : undefined;
  }
  return value.type.of === 'unknown' || value.type.of === 'none' ? items(wanted.of) : undefined;
}

export function coerce(scope: Scope, value: Expr, wanted: Type, span: Span): Expr {
  const converted = convert(scope, value, wanted);
  if (converted) return converted;
  const change = isSet(value.type)
    ? `set to ${wanted === 'boolean' ? wanted : isSet(wanted) ? 'set' : 'single'}`
    : `${value.type} to ${typeKey(wanted)}`;
  scope.ctx.fail(wrongType(describe(wanted), describe(value.type), MENDS.get(change)), span);
  return coerce(scope, UNKNOWN, wanted, span);
}

/** A zone as its cards, and one value as the set of itself. */
export function asSet(scope: Scope, value: Expr): Expr {
  if (isSet(value.type)) return value;
  if (value.type === 'placement') return sitesCovered(scope.ctx, value);
  return value.type === 'zone' ? scope.ctx.cards.contents(value) : items(value.type, value);
}

/** Brings values to one type, making sets of them all if any is a set. */
export function unifyAll(scope: Scope, values: readonly Expr[], spans: readonly Span[]): Expr[] {
  const alike = values.some((value) => isSet(value.type))
    ? values.map((value) => asSet(scope, value))
    : values;
  const type = alike.reduce<Type>((sofar, value) => unify(sofar, value.type) ?? sofar, 'unknown');
  return alike.map((value, i) => coerce(scope, value, type, spans[i]));
}

export function isNested(value: Expr): boolean {
  return isSet(innerType(value.type));
}

/** The entry of a set at an index from 0. A written list keeps its repeats and may hold lists. */
export function entryOf(set: Expr, index: Expr): Expr {
  const type = memberType(set);
  if (set.op === 'cond') {
    return sharing(index, 'index', (at) => cond(set.test, entryOf(set.then, at), entryOf(set.else, at)));
  }
  if (set.op === 'let') return { ...set, type, body: entryOf(set.body, index) };
  if (set.op !== 'items') return { op: 'nth', type, set, index };
  const nothing = isSet(type) ? items(type.of) : constant(0, type);
  if (index.op === 'const') return set.items[index.value] ?? nothing;
  const values = set.items.flatMap((item) => (item.op === 'const' ? item.value : []));
  if (values.length === set.items.length && values.length > LONGEST_COMPARED_LIST) {
    const table = { name: `${String(type)}_entries`, extents: [values.length], values };
    const isListed = (at: Expr): Expr =>
      and(binary('>=', at, constant(0)), binary('<', at, constant(values.length)));
    return sharing(index, 'index', (at) => cond(isListed(at), lookup(table, type, at), nothing));
  }
  return sharing(index, 'index', (at) =>
    set.items.reduceRight((rest, item, i) => cond(equal(at, constant(i)), item, rest), nothing),
  );
}

/** How many lists a list of lists holds. */
export function nestedLength(set: Expr): Expr {
  if (set.op === 'cond') return cond(set.test, nestedLength(set.then), nestedLength(set.else));
  if (set.op === 'let') return { ...set, type: 'number', body: nestedLength(set.body) };
  return constant(set.op === 'items' ? set.items.length : 0);
}

export function minusOne(value: Expr): Expr {
  return value.op === 'const' ? constant(value.value - 1) : binary('-', value, constant(1));
}
