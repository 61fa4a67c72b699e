/** The checker is recursive. Its parts reach back up through these, so that no two files import each other. */
import type { Expr, Statement, Type } from '../ir/nodes.js';
import type { Syntax } from '../1-parse/syntax/syntax.js';
import type { Span } from '../1-parse/read/tree.js';
import type { Context } from './context.js';
import type { Origin } from './mentions.js';
import type { StateVariable } from './model.js';
import type { Scope } from './scope.js';

export interface Call {
  readonly scope: Scope;
  readonly name: string;
  readonly args: readonly Syntax[];
  readonly span: Span;
  readonly hint?: Type;
}

export interface Meaning {
  readonly value?: () => Expr;
  readonly call?: (call: Call) => Expr;
  readonly effect?: (call: Call) => Statement[];
  /** Its meaning with one index after it. */
  readonly entry?: (index: Syntax) => Expr;
  readonly variable?: StateVariable;
  /** How to write it, for when it is written otherwise. */
  readonly usage?: string;
  readonly origin?: Origin;
}

export interface Reference {
  readonly name: string;
  readonly module?: string;
  readonly span: Span;
}

interface Visitors {
  readonly checkForm: (scope: Scope, syntax: Syntax, hint?: Type) => Expr;
  readonly candidatesFor: (scope: Scope, reference: Reference, hint?: Type) => Generator<Meaning>;
  readonly failName: (scope: Scope, reference: Reference, hint?: Type) => void;
}

export function setVisitors(ctx: Context, visitors: Visitors): void {
  ctx.memo('visitors', () => visitors);
}

export function visitorsOf({ ctx }: Scope): Visitors {
  return ctx.recall('visitors') as Visitors;
}
