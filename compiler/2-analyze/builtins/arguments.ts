import { wrongArguments } from '../../diagnostics/catalogue/check.js';
import type { Expr, Statement } from '../../ir/nodes.js';
import type { Span } from '../../1-parse/read/tree.js';
import { expect } from '../expression.js';
import type { Call } from '../names.js';
import type { Scope } from '../scope.js';
import type { Context } from '../context.js';

export interface Builtin {
  readonly usage?: string;
  /** The fewest and the most arguments of `call` or `effect`. */
  readonly arity?: readonly [number, number];
  /** Whether this game has what it asks about. If not, every other meaning of its name comes first. */
  readonly applies?: (ctx: Context) => boolean;
  readonly value?: (scope: Scope, span: Span) => Expr;
  readonly call?: (call: Call) => Expr;
  readonly effect?: (call: Call) => Statement[];
}

export type Builtins = Readonly<Record<string, Builtin>>;

export function hasArity(
  { scope, name, args, span }: Call,
  [fewest, most]: readonly [number, number],
  usage: string,
): boolean {
  if (args.length >= fewest && args.length <= most) return true;
  scope.ctx.fail(wrongArguments(name, args.length, usage), span);
  return false;
}

/** A last, optional argument that names a seat in place of `me`. */
export function subjectOf(call: Call, index: number, usage: string, usual = call.scope.me): Expr {
  hasArity(call, [index, index + 1], usage);
  return index < call.args.length ? expect(call.scope, call.args[index], 'seat') : usual;
}
