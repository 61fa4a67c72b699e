import { wrongUse } from '../diagnostics/catalogue/check.js';
import {
  call,
  constant,
  filter,
  local,
  memberOf,
  memberType,
  range,
  returns,
  runNative,
  text,
  TRUE,
} from '../ir/build.js';
import type { Expr, Variable } from '../ir/nodes.js';
import type { Syntax } from '../1-parse/syntax/syntax.js';
import type { Span } from '../1-parse/read/tree.js';
import { largestSize, memberBounds } from './bounds.js';
import { asSet, entryOf, isNested, minusOne, nestedLength } from './coerce.js';
import { mayBeSecret } from './secrecy.js';
import { withName, type Scope } from './scope.js';
import { noteSorts } from './sites/sorts.js';

/** Loops that surely run fewer rounds than this need not count them. */
export const FREE_ROUNDS = 10_000_000;

export interface Loop {
  readonly set: Expr;
  readonly binds: Variable;
  readonly scope: Scope;
}

/** Makes going through a set count against the limit on steps. */
export function metered(scope: Scope, set: Expr, span: Span): Expr {
  const { ctx } = scope;
  const site = ctx.site(scope.rule, span);
  const tick = ctx.memo(`tick ${site}`, () =>
    ctx.define(ctx.claimName('count_step'), site, [], 'boolean', [
      runNative('spend', text(site)),
      returns(TRUE),
    ]),
  );
  return filter(set, () => call(tick, 'boolean'));
}

/** Opens the scope in which `name` stands for each member of `source`. */
export function openLoop(scope: Scope, name: string, source: Expr, span: Span): Loop {
  const { ctx } = scope;
  if (isNested(source)) {
    const set = range('number', constant(0), minusOne(nestedLength(source)));
    const binds = memberOf(set, `${name}_index`);
    return { set, binds, scope: withName(scope, name, entryOf(source, local(binds))) };
  }
  const plain = asSet(scope, source);
  // The room that a board has to grow says little of how many cells a set has.
  const most = memberType(plain) === 'cell' && ctx.grows ? ctx.names.cell.length : Infinity;
  const rounds = scope.rounds * Math.max(1, Math.min(most, largestSize(ctx, plain)));
  const binds = memberOf(plain, name);
  if (binds.type === 'number') ctx.bounds.set(binds, memberBounds(ctx, plain));
  noteSorts(ctx, binds, plain);
  if (mayBeSecret(ctx, plain)) ctx.tainted.add(binds);
  const set = rounds > FREE_ROUNDS ? metered(scope, plain, span) : plain;
  return { set, binds, scope: withName({ ...scope, rounds }, name, local(binds)) };
}

/** Splits `x in set`. The set may go on with `where` or `or`, which bind more loosely than `in`. */
export function splitBinder(syntax: Syntax): { name: string; source: Syntax } | undefined {
  if (syntax.form !== 'binary') return undefined;
  if (syntax.operator === 'in')
    return syntax.left.form === 'name' ? { name: syntax.left.name, source: syntax.right } : undefined;
  const inner = ['where', 'or', 'and'].includes(syntax.operator) ? splitBinder(syntax.left) : undefined;
  return inner && { name: inner.name, source: { ...syntax, left: inner.source } };
}

export function failBinder(scope: Scope, name: string, usage: string, syntax: Syntax): void {
  if (syntax.form !== 'broken')
    scope.ctx.fail(wrongUse(name, `Name the member, as in "${usage}".`), syntax.span);
}
