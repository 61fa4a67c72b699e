import { notConstant, wrongType } from '../diagnostics/catalogue/check.js';
import { constant, items } from '../ir/build.js';
import { evaluateConstant } from '../ir/evaluate.js';
import type { Expr, Type } from '../ir/nodes.js';
import { parseStatement } from '../1-parse/syntax/index.js';
import type { Syntax } from '../1-parse/syntax/syntax.js';
import type { Node, Span } from '../1-parse/read/tree.js';
import { asSet, coerce, unifyAll } from './coerce.js';
import type { Context } from './context.js';
import type { Call } from './names.js';
import { openScope, type Scope } from './scope.js';
import { describe, innerType } from './types.js';
import { checkForm } from './forms.js';

/** A YAML list is a set, and a scalar an expression. */
export function syntaxOf(ctx: Context, node: Node): Syntax {
  const { span } = node;
  if (node.kind === 'list')
    return { form: 'list', span, items: node.items.map((item) => syntaxOf(ctx, item)) };
  if (node.kind === 'map') ctx.fail(wrongType('an expression', 'a map'), span);
  if (node.kind !== 'scalar') return { form: 'broken', span };
  // A cell such as `pit-2` may stand alone without cell('…').
  if (ctx.idOf('cell', node.text) && !/^\d+$/.test(node.text)) return { form: 'name', span, name: node.text };
  return ctx.memo(`syntax ${span.file.module} ${span.file.path} ${span.start}`, () =>
    parseStatement(node, ctx.reporter),
  );
}

export function checkNode(scope: Scope, node: Node, wanted: Type): Expr {
  return expect(scope, syntaxOf(scope.ctx, node), wanted);
}

export function expect(scope: Scope, syntax: Syntax, wanted: Type): Expr {
  return coerce(scope, check(scope, syntax, wanted), wanted, syntax.span);
}

export function checkSet(scope: Scope, syntax: Syntax, hint?: Type): Expr {
  return asSet(scope, checkValue(scope, syntax, hint));
}

/** As `check`, where an effect with no value will not do. */
export function checkValue(scope: Scope, syntax: Syntax, hint?: Type): Expr {
  const value = check(scope, syntax, hint);
  return value.type === 'void' ? scope.ctx.fail(wrongType('a value', describe('void')), syntax.span) : value;
}

/** The scope of what is fixed before the game starts. It sees the board as seat 0 does. */
export function fixedScope(ctx: Context, rule: string): Scope {
  return openScope(ctx, rule, constant(1, 'seat'));
}

/** The value, or the members, of an expression that must not depend on the game. */
export function fixedValues(ctx: Context, value: Expr, what: string, span: Span): number[] | undefined {
  if (ctx.reporter.hasErrors && innerType(value.type) === 'unknown') return undefined;
  const known = evaluateConstant(value, ctx.functions);
  if (known === undefined) ctx.fail(notConstant(what), span);
  return typeof known === 'number' ? [known] : known;
}

export function fixedNumber(ctx: Context, node: Node | undefined, what: string): number | undefined {
  return fixedValue(ctx, node, what, 'number');
}

export function fixedFlag(ctx: Context, node: Node | undefined, what: string): boolean {
  return Boolean(fixedValue(ctx, node, what, 'boolean'));
}

function fixedValue(ctx: Context, node: Node | undefined, what: string, type: Type): number | undefined {
  if (!node) return undefined;
  const before = ctx.reporter.diagnostics.length;
  const value = checkNode(fixedScope(ctx, what), node, type);
  if (node.kind === 'broken' || ctx.reporter.diagnostics.length > before) return undefined;
  return fixedValues(ctx, value, what, node.span)?.[0];
}

/** Types an expression. `hint` only settles which of several things a name means. */
export function check(scope: Scope, syntax: Syntax, hint?: Type): Expr {
  return checkForm(scope, syntax, hint);
}

export function callOf(scope: Scope, syntax: Syntax, hint?: Type): Call {
  const callee = syntax.form === 'call' ? syntax.callee : syntax;
  const name = callee.form === 'name' ? callee.name : callee.form === 'member' ? callee.name.text : '';
  return { scope, name, args: syntax.form === 'call' ? syntax.args : [], span: syntax.span, hint };
}

export function checkList(scope: Scope, members: readonly Syntax[], hint?: Type): Expr {
  const values = members.map((member) => checkValue(scope, member, hint && innerType(hint)));
  // Directions and groups of them may be listed together, and mean their union.
  if (
    values.some((value) => innerType(value.type) === 'direction') &&
    values.some((value) => value.op === 'items')
  ) {
    const sets = values.map((value, i) => coerce(scope, value, { of: 'direction' }, members[i].span));
    if (sets.every((set) => set.op === 'items'))
      return items('direction', ...sets.flatMap((set) => set.items));
  }
  const alike = unifyAll(
    scope,
    values,
    members.map((member) => member.span),
  );
  return items(alike[0]?.type ?? 'none', ...alike);
}
