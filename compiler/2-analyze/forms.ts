/** Dispatches each form of expression to its checker. */
import { badValue, wrongType, wrongUse } from '../diagnostics/catalogue/check.js';
import { cond, constant } from '../ir/build.js';
import type { Expr, Type } from '../ir/nodes.js';
import type { Syntax } from '../1-parse/syntax/syntax.js';
import { asSet, entryOf, unifyAll } from './coerce.js';
import { callOf, checkList, checkValue, expect } from './expression.js';
import { checkMember } from './member-access.js';
import { meaningOf } from './names.js';
import { checkBinary, checkUnary } from './operators.js';
import type { Scope } from './scope.js';
import { describe, UNKNOWN } from './types.js';
import { indexedName, readVariable } from './variables.js';

const LARGEST_NUMBER = 2 ** 31 - 1;

export function checkForm(scope: Scope, syntax: Syntax, hint?: Type): Expr {
  const { ctx } = scope;
  const { span } = syntax;
  ctx.spend(span);
  switch (syntax.form) {
    case 'broken':
      return UNKNOWN;
    case 'number':
      if (syntax.value > LARGEST_NUMBER)
        return ctx.fail(badValue('This number is too large.', `Stay within ${LARGEST_NUMBER}.`), span);
      return constant(syntax.value, syntax.isDecimal ? 'decimal' : 'number');
    case 'string':
      return ctx.fail(
        badValue('Text is not a value.', "Write the name without quotes, or as cell('…') or card('…')."),
        span,
      );
    case 'name':
      return meaningOf(scope, syntax, 'value', hint)?.() ?? UNKNOWN;
    case 'list':
      return checkList(scope, syntax.items, hint);
    case 'unary':
      return checkUnary(scope, syntax, hint);
    case 'binary':
      return checkBinary(scope, syntax, hint);
    case 'if': {
      const test = expect(scope, syntax.test, 'boolean');
      const first = checkValue(scope, syntax.then, hint);
      const second = checkValue(scope, syntax.else, hint ?? first.type);
      const [then, otherwise] = unifyAll(scope, [first, second], [syntax.then.span, syntax.else.span]);
      return cond(test, then, otherwise);
    }
    case 'call':
      return meaningOf(scope, syntax.callee, 'call')?.(callOf(scope, syntax, hint)) ?? UNKNOWN;
    case 'index':
      return checkIndex(scope, syntax, hint);
    case 'member':
      return checkMember(scope, syntax, hint);
    case 'assign':
      return ctx.fail(
        wrongUse(syntax.operator, 'Compare with "==", or move the assignment to a "do".'),
        span,
      );
    case 'let':
    case 'return':
      return ctx.fail(wrongUse(syntax.form, 'It belongs in a list of effects.'), span);
  }
}

function checkIndex(scope: Scope, syntax: Syntax & { form: 'index' }, hint?: Type): Expr {
  const { meaning, indices } = indexedName(scope, syntax);
  if (meaning?.variable) return readVariable(scope, meaning.variable, indices, syntax.span);
  if (meaning?.entry && indices.length === 1) return meaning.entry(syntax.index);
  const target = checkValue(scope, syntax.target, hint && { of: hint });
  if (target.type === 'unknown') {
    checkValue(scope, syntax.index);
    return UNKNOWN;
  }
  const index = expect(scope, syntax.index, 'number');
  if (target.type !== 'zone' && typeof target.type === 'string') {
    return scope.ctx.fail(
      wrongType('a set, a route or a variable with "per"', describe(target.type)),
      syntax.target.span,
    );
  }
  return entryOf(asSet(scope, target), index);
}
