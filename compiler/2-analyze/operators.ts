import { RUN_LIMITS, type Domain } from '../../runtime/index.js';
import { badValue, wrongType } from '../diagnostics/catalogue/check.js';
import {
  binary,
  constant,
  equal,
  filter,
  fold,
  has,
  isSet,
  memberType,
  native,
  not,
  range,
  sharing,
  text,
} from '../ir/build.js';
import type { Expr, Type } from '../ir/nodes.js';
import type { Syntax } from '../1-parse/syntax/syntax.js';
import type { Span } from '../1-parse/read/tree.js';
import { largestSize } from './bounds.js';
import { asSet, coerce, isNested, unifyAll } from './coerce.js';
import { check, checkValue, expect } from './expression.js';
import { metered, openLoop } from './loops.js';
import type { Scope } from './scope.js';
import { describe, innerType, isNumeric, unify, UNKNOWN } from './types.js';
import { stillSeated } from './forfeits.js';
import { onAnySite, usualSites } from './sites/sorts.js';
import { isDrawnFromEveryCell } from '../ir/growth.js';

const LONGEST_FREE_RANGE = 10_000;

type Binary = Syntax & { form: 'binary' };

export function checkNumeric(scope: Scope, syntax: Syntax): Expr {
  const value = check(scope, syntax, 'number');
  return isNumeric(value.type) ? value : coerce(scope, value, 'number', syntax.span);
}

/** The members with the highest or lowest value. */
export function bestOf(set: Expr, extreme: 'max' | 'min', value: (member: Expr) => Expr): Expr {
  return sharing(fold(extreme, set, value), 'best', (best) =>
    filter(set, (member) => equal(value(member), best)),
  );
}

export function checkUnary(scope: Scope, syntax: Syntax & { form: 'unary' }, hint?: Type): Expr {
  const { ctx } = scope;
  if (syntax.operator === '-') {
    const value = checkNumeric(scope, syntax.operand);
    return value.op === 'const'
      ? constant(0 - value.value, value.type)
      : binary('-', constant(0), value, value.type);
  }
  if (syntax.operator !== 'not') {
    const valueFor = (me: Expr): Expr =>
      checkNumeric({ ...scope, me, facing: undefined, effects: 'none', stuck: undefined }, syntax.operand);
    return bestOf(
      stillSeated(ctx, ctx.every('seat')),
      syntax.operator === 'highest' ? 'max' : 'min',
      valueFor,
    );
  }
  const checked = check(scope, syntax.operand, hint);
  const operand = checked.type === 'placement' ? asSet(scope, checked) : checked;
  if (operand.type === 'unknown') return UNKNOWN;
  const domain = innerType(operand.type);
  const wantsSet = isSet(operand.type) || (hint !== undefined && isSet(hint));
  if (wantsSet && !isSet(domain) && Object.hasOwn(ctx.names, domain)) {
    const all = domain === 'cell' ? usualSites(ctx) : ctx.every(domain as Domain);
    return filter(all, (member) => not(has(onAnySite(ctx, asSet(scope, operand)), member)));
  }
  return not(coerce(scope, operand, 'boolean', syntax.operand.span));
}

export function checkBinary(scope: Scope, syntax: Binary, hint?: Type): Expr {
  const { operator } = syntax;
  switch (operator) {
    case 'where': {
      const source = checkValue(scope, syntax.left, hint);
      if (isNested(source)) return failNested(scope, syntax.left.span);
      const { set, binds, scope: inner } = openLoop(scope, 'it', source, syntax.span);
      return {
        op: 'filter',
        type: set.type,
        binds,
        set,
        test: expect({ ...inner, effects: 'none' }, syntax.right, 'boolean'),
      };
    }
    case 'and':
    case 'or':
      return checkLogic(scope, syntax, operator, hint);
    case 'in':
      return checkMembership(scope, syntax);
    case 'not in':
      return not(checkMembership(scope, syntax));
    case '==':
    case '!=':
      return checkEquality(scope, syntax, operator);
    case '..': {
      const [from, to] = checkEnds(scope, syntax);
      const numbers = range('number', from, to);
      return largestSize(scope.ctx, numbers) > LONGEST_FREE_RANGE
        ? longRange(scope, from, to, syntax.span)
        : numbers;
    }
    case '<':
    case '<=':
    case '>':
    case '>=':
      return binary(operator, checkNumeric(scope, syntax.left), checkNumeric(scope, syntax.right));
    default:
      return checkArithmetic(scope, syntax, operator, hint);
  }
}

function failNested(scope: Scope, span: Span): Expr {
  return scope.ctx.fail(
    wrongType('a plain set', 'a set of sets', 'Pick one of them by its index, as in x[0].'),
    span,
  );
}

function checkEnds(scope: Scope, syntax: Binary): [Expr, Expr] {
  return [expect(scope, syntax.left, 'number'), expect(scope, syntax.right, 'number')];
}

/** Going through it counts against the limit on steps, and it is cut off just past where that limit strikes. */
export function longRange(scope: Scope, from: Expr, to: Expr, span: Span): Expr {
  const cut = (start: Expr): Expr =>
    range('number', start, binary('min', to, binary('+', start, constant(RUN_LIMITS.steps))));
  return metered(scope, sharing(from, 'start', cut), span);
}

/** Both sides as sets of one type. The right side may be tested many times, so it can have no effects. */
function bothSets(scope: Scope, syntax: Binary, left: Expr): Expr[] {
  const first = asSet(scope, left);
  const second = asSet(scope, checkValue({ ...scope, effects: 'none' }, syntax.right, first.type));
  if (isNested(first)) return [0, 1].map(() => asSet(scope, failNested(scope, syntax.left.span)));
  return unifyAll(scope, [first, second], [syntax.left.span, syntax.right.span]);
}

function checkLogic(scope: Scope, syntax: Binary, operator: 'and' | 'or', hint?: Type): Expr {
  const left = checkValue(scope, syntax.left, hint);
  if (left.type === 'unknown') {
    const right = checkValue(scope, syntax.right, hint);
    return right.type === 'boolean' ? right : UNKNOWN;
  }
  if (left.type === 'boolean' || hint === 'boolean') {
    return binary(
      operator,
      coerce(scope, left, 'boolean', syntax.left.span),
      expect(scope, syntax.right, 'boolean'),
    );
  }
  const [a, b] = bothSets(scope, syntax, left);
  if (operator === 'or') return { op: 'union', type: a.type, sets: [a, b] };
  // The other set may reach beyond the margin of a board that grows.
  if (isDrawnFromEveryCell(a) && !isDrawnFromEveryCell(b)) return filter(b, (member) => has(a, member));
  // In `empty and edges`, the second set says which sites are meant.
  const test = onAnySite(scope.ctx, b);
  return filter(test === b ? onAnySite(scope.ctx, a) : a, (member) => has(test, member));
}

function checkMembership(scope: Scope, syntax: Binary): Expr {
  const { cards } = scope.ctx;
  let item = checkValue(scope, syntax.left);
  const { right } = syntax;
  const isRange = right.form === 'binary' && right.operator === '..';
  const source = isRange
    ? range('number', ...checkEnds(scope, right))
    : asSet(scope, checkValue(scope, right, { of: item.type }));
  if (isNested(source)) return failNested(scope, right.span);
  // A card may have the name of one of its own attributes' values.
  if (item.op === 'const' && memberType(source) === 'card') item = checkValue(scope, syntax.left, 'card');
  if (isSet(item.type)) {
    const mend = 'For several members, write all(x in …, x in …) or any(…).';
    return scope.ctx.fail(wrongType('one value', describe(item.type), mend), syntax.left.span);
  }
  const type =
    memberType(source) === 'none' ? item.type : (unify(memberType(source), item.type) ?? memberType(source));
  const member = coerce(scope, item, type, syntax.left.span);
  if (type !== 'card' || !cards.hasCopies) return has(onAnySite(scope.ctx, source), member);
  return sharing(member, 'card', (card) =>
    cards.isFromPile(source)
      ? fold('any', source, (other) => binary('==', cards.faceOf(other), cards.faceOf(card)), 'other')
      : fold('any', cards.copiesOf(card), (copy) => has(source, copy), 'copy'),
  );
}

function checkEquality(scope: Scope, syntax: Binary, operator: '==' | '!='): Expr {
  const { ctx } = scope;
  // A round that is counted by `me == last(seats)` must still come to an end when that seat has forfeited.
  const amongSeated = (value: Expr): Expr =>
    value.op === 'fold' && (value.fold === 'first' || value.fold === 'last')
      ? { ...value, set: stillSeated(ctx, value.set) }
      : value;
  const first = amongSeated(checkValue(scope, syntax.left));
  const second = amongSeated(checkValue(scope, syntax.right, first.type));
  for (const [value, { span }] of [
    [first, syntax.left],
    [second, syntax.right],
  ] as const) {
    const mend =
      isSet(first.type) && isSet(second.type)
        ? 'Two sets are equal if "not any((a - b) or (b - a))".'
        : 'Test membership with "in", whether a set is empty with "not any(…)", or compare count(…).';
    if (isSet(value.type)) return ctx.fail(wrongType('one value', describe(value.type), mend), span);
  }
  const [left, right] = unifyAll(scope, [first, second], [syntax.left.span, syntax.right.span]);
  if (left.type === 'symbol' && right.op === 'const' && right.value > 0) {
    const allowed = allowedSymbols(scope, left);
    const name = ctx.names.symbol[right.value - 1];
    if (allowed && !allowed.includes(name)) {
      return ctx.fail(
        badValue(`The left side is never "${name}".`, `Use one of: ${allowed.join(', ')}.`),
        syntax.right.span,
      );
    }
  }
  return left.type === 'card'
    ? binary(operator, ctx.cards.faceOf(left), ctx.cards.faceOf(right))
    : binary(operator, left, right);
}

function allowedSymbols({ ctx }: Scope, value: Expr): readonly string[] | undefined {
  if (value.op === 'read') return ctx.variables.find(({ store }) => store === value.store)?.values;
  const index = value.op === 'native' && value.name === 'option' ? value.args[0] : undefined;
  return index?.op === 'const' ? ctx.options[index.value].values?.map(String) : undefined;
}

function checkArithmetic(
  scope: Scope,
  syntax: Binary,
  operator: '+' | '-' | '*' | '/' | '%',
  hint?: Type,
): Expr {
  const first = checkValue(scope, syntax.left, hint);
  if (operator === '-' && (isSet(first.type) || first.type === 'zone' || first.type === 'placement')) {
    const [a, b] = bothSets(scope, syntax, first);
    return filter(a, (member) => not(has(onAnySite(scope.ctx, b), member)));
  }
  if (first.type === 'unknown' && operator === '-')
    return isNumeric(checkValue(scope, syntax.right).type) ? constant(0) : UNKNOWN;
  if (operator === '+' && isSet(first.type)) {
    return scope.ctx.fail(
      wrongType('a number', describe(first.type), 'Join sets with "or".'),
      syntax.left.span,
    );
  }
  const left = isNumeric(first.type) ? first : coerce(scope, first, 'number', syntax.left.span);
  const right = checkNumeric(scope, syntax.right);
  const type = unify(left.type, right.type) ?? 'number';
  if (operator !== '/' && operator !== '%') return binary(operator, left, right, type);
  const isSafe = right.op === 'const' && right.value !== 0;
  const divisor = isSafe
    ? right
    : native('divisor', right.type, right, text(scope.ctx.site(scope.rule, syntax.span)));
  if (operator === '%') return native('modulo', type, left, divisor);
  return binary(type === 'number' ? 'quotient' : '/', left, divisor, type);
}
