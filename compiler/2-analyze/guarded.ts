/** Helpers for an effect's arguments: evaluate once, and check for `none`. */
import { declare, local, native, read, run, text } from '../ir/build.js';
import type { Expr, Statement, Variable } from '../ir/nodes.js';
import type { Span } from '../1-parse/read/tree.js';
import type { Scope } from './scope.js';

/** The value, or a fault that blames this rule if it is `none`. */
export function required(scope: Scope, value: Expr, problem: string, span: Span): Expr {
  const isSure = value.op === 'local' ? value.variable.present : value.op === 'const' && value.value !== 0;
  return isSure
    ? value
    : native('present', value.type, value, text(problem), text(scope.ctx.site(scope.rule, span)));
}

/** Computes a value once, into a variable if need be. */
export function hold(statements: Statement[], value: Expr, name: string, present?: boolean): Expr {
  if (value.op === 'const' || (value.op === 'local' && !value.variable.mutable)) return value;
  const variable: Variable = { name, type: value.type, present };
  statements.push(declare(variable, value));
  return local(variable);
}

export function requirePiece(scope: Scope, cell: Expr, span: Span): Statement {
  return run(required(scope, read(scope.ctx.board.store, cell), 'There is no piece on the cell.', span));
}
