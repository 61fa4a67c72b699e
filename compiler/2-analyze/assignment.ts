import { notAssignable, wrongType } from '../diagnostics/catalogue/check.js';
import {
  assign,
  binary,
  cast,
  constant,
  FALSE,
  filter,
  forEach,
  has,
  isSet,
  kindAt,
  not,
  ownerAt,
  read,
  run,
  TRUE,
  write,
} from '../ir/build.js';
import type { Expr, Statement, Type } from '../ir/nodes.js';
import type { Syntax } from '../1-parse/syntax/syntax.js';
import { check, expect } from './expression.js';
import { hold, required, requirePiece } from './guarded.js';
import type { StateVariable } from './model.js';
import { isQualified } from './names.js';
import { noteEffect, type Scope } from './scope.js';
import { audience, mayBeSecret } from './secrecy.js';
import { describe } from './types.js';
import { checkIndices, indexedName, memberDimension, readEntry, writeEntry } from './variables.js';
import { cardFieldNamed, fieldNamed } from './member-access.js';
import { keyType, rowOf } from './dimensions.js';
import { fitting, noteSorts, onSort } from './sites/sorts.js';
import { shapesIn } from './shapes/shapes.js';
import { isShapedKind, onWholePiece, unshaped } from './shapes/effects.js';

type Assignment = Syntax & { form: 'assign' };

export function pieceCode(ownerBits: number, kind: Expr, owner: Expr): Expr {
  return binary('|', binary('<<', kind, constant(ownerBits)), owner);
}

export function checkAssignment(scope: Scope, syntax: Assignment): Statement[] {
  const { ctx } = scope;
  const { target } = syntax;
  const bound = target.form === 'name' ? scope.locals.get(target.name) : undefined;
  if (typeof bound === 'object' && bound.op === 'local' && bound.variable.mutable) {
    const statements: Statement[] = [];
    const given = expect(scope, syntax.value, bound.type);
    if (mayBeSecret(ctx, given)) ctx.tainted.add(bound.variable);
    // What is taken from a set is tested for each member, and must not roll each time.
    const isTested = isSet(bound.type) && syntax.operator === '-=';
    const operand = isTested ? hold(statements, given, 'removed') : given;
    return [...statements, assign(bound.variable, newValue(scope, syntax, bound, operand))];
  }
  const { meaning, indices } = indexedName(scope, target);
  if (meaning?.variable) return assignVariable(scope, syntax, meaning.variable, indices);
  if (target.form === 'member' && !isQualified(scope, target)) {
    const [field, ofCards] = [fieldNamed(ctx, target.name), cardFieldNamed(ctx, target.name)];
    if (ofCards && check(scope, target.target).type !== 'cell')
      return assignVariable(scope, syntax, ofCards, [target.target]);
    if (field || target.name.text === 'kind' || target.name.text === 'owner')
      return assignPiece(scope, syntax, target, field);
  }
  if (check(scope, target).type !== 'unknown') ctx.fail(notAssignable(), target.span);
  check(scope, syntax.value);
  return [];
}

function newValue(scope: Scope, syntax: Assignment, old: Expr, given?: Expr): Expr {
  const type: Type = old.type;
  const value = given ?? expect(scope, syntax.value, type);
  if (syntax.operator === '=' || type === 'unknown') return value;
  const adds = syntax.operator === '+=';
  if (isSet(type))
    return adds
      ? { op: 'union', type, sets: [old, value] }
      : filter(old, (member) => not(has(value, member)));
  if (type === 'number' || type === 'decimal') return binary(adds ? '+' : '-', old, value, type);
  return scope.ctx.fail(
    wrongType('a number or a set', describe(type), 'Assign it with "=".'),
    syntax.target.span,
  );
}

function assigningTo(scope: Scope, { secret }: StateVariable, index: readonly Expr[]): Scope {
  return secret === undefined ? scope : { ...scope, rollAudience: audience(secret, index) };
}

function assignVariable(
  scope: Scope,
  syntax: Assignment,
  variable: StateVariable,
  indices: readonly Syntax[],
): Statement[] {
  const { store } = variable;
  noteEffect(scope, store.name, syntax.span);
  const statements: Statement[] = [];
  const fitted = (site: Expr, axis: number): Expr =>
    onSort(scope, site, variable.dimensions[axis].sort, `"${store.name}"`, syntax.span);
  const index = checkIndices(scope, variable, indices, syntax.target.span)?.map((row, i) =>
    hold(
      statements,
      required(scope, fitted(row, i), `${store.name} has no such entry to write to.`, syntax.span),
      'at',
      true,
    ),
  );
  if (!index) return [];
  const inner = assigningTo(scope, variable, index);
  if (variable.isSet && syntax.operator !== '=') {
    const dimension = memberDimension(variable);
    const members = expect(inner, syntax.value, { of: keyType(dimension) });
    const flag = syntax.operator === '+=' ? TRUE : FALSE;
    const rowFor = (member: Expr): Expr => {
      if (member.op === 'local') noteSorts(scope.ctx, member.variable, members);
      const key = flag === TRUE ? fitted(member, index.length) : member;
      return required(
        scope,
        rowOf(scope.ctx, dimension, key),
        `${store.name} cannot hold this.`,
        syntax.span,
      );
    };
    return [...statements, forEach(members, (member) => [write(store, [...index, rowFor(member)], flag)])];
  }
  const value = newValue(inner, syntax, readEntry(scope, variable, index));
  return [...statements, ...writeEntry(scope, variable, index, value, syntax.span)];
}

function assignPiece(
  scope: Scope,
  syntax: Assignment,
  target: Syntax & { form: 'member' },
  field?: StateVariable,
): Statement[] {
  const { ctx } = scope;
  const { span } = syntax;
  noteEffect(scope, target.name.text, span);
  const statements: Statement[] = [];
  const cell = hold(statements, expect(scope, target.target, 'cell'), 'cell');
  const old = field ? read(field.store, cell) : target.name.text === 'kind' ? kindAt(cell) : ownerAt(cell);
  const value = hold(
    statements,
    newValue(field ? assigningTo(scope, field, [cell]) : scope, syntax, old),
    'value',
  );
  statements.push(requirePiece(scope, cell, span));
  if (field && field.store === shapesIn(ctx)?.anchor) ctx.fail(notAssignable(), target.span);
  if (field)
    return [
      ...statements,
      ...onWholePiece(ctx, cell, (site) => writeEntry(scope, field, [site], value, span)),
    ];
  const code =
    target.name.text === 'kind'
      ? pieceCode(
          ctx.ownerBits,
          required(scope, value, 'A piece cannot be of kind none.', span),
          ownerAt(cell),
        )
      : pieceCode(ctx.ownerBits, kindAt(cell), cast(value, 'seat'));
  if (target.name.text === 'owner')
    return [...statements, ...onWholePiece(ctx, cell, (site) => [write(ctx.board.store, [site], code)])];
  const problem = 'A piece cannot change to or from a kind with a shape. Remove it, and put another.';
  if (shapesIn(ctx)) statements.push(run(required(scope, not(isShapedKind(ctx, value)), problem, span)));
  const site = fitting(scope, value, unshaped(scope, cell, problem, span), span);
  return [...statements, write(ctx.board.store, [site], code)];
}
