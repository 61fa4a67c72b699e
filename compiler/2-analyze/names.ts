/** Finds what a name means. One name may mean several things, and its use picks among them. */
import { effectInExpression, wrongUse } from '../diagnostics/catalogue/check.js';
import { constant } from '../ir/build.js';
import type { Expr, Statement, Type } from '../ir/nodes.js';
import type { Syntax } from '../1-parse/syntax/syntax.js';
import { mentionsIn, type Mention, type Origin } from './mentions.js';
import { facingOf, type Scope } from './scope.js';
import { candidatesFor, failName } from './lookup.js';
import type { StateVariable } from './model.js';
import type { Span } from '../1-parse/read/tree.js';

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
  /** It is a built-in that this game has no use for, so the spec may declare the name for itself. */
  readonly isIdle?: boolean;
}

export interface Reference {
  readonly name: string;
  readonly module?: string;
  readonly span: Span;
}

export function referenceOf(scope: Scope, syntax: Syntax): Reference | undefined {
  if (syntax.form === 'name') return syntax;
  if (syntax.form !== 'member' || syntax.target.form !== 'name') return undefined;
  const module = syntax.target.name;
  if (scope.locals.has(module) || !scope.ctx.spec.modules.some(({ name }) => name === module))
    return undefined;
  return { name: syntax.name.text, module, span: syntax.name.span };
}

export function isQualified(scope: Scope, syntax: Syntax): boolean {
  return referenceOf(scope, syntax)?.module !== undefined;
}

/** Everything that a name, or a module's qualified name, may mean here, the nearest first. */
export function* meaningsOf(scope: Scope, syntax: Syntax, hint?: Type): Generator<Meaning> {
  const reference = referenceOf(scope, syntax);
  if (!reference) return;
  const mention: Mention = { scope, name: reference.name, span: reference.span, hint };
  mentionsIn(scope.ctx).push(mention);
  for (const meaning of candidatesFor(scope, reference, hint)) {
    mention.origin = meaning.origin;
    yield meaning;
  }
}

/** The nearest meaning that can be used in this way. Reports why if there is none. */
export function meaningOf<Use extends 'value' | 'call'>(
  scope: Scope,
  syntax: Syntax,
  use: Use,
  hint?: Type,
): Meaning[Use] {
  let other: Meaning | undefined;
  for (const meaning of meaningsOf(scope, syntax, hint)) {
    if (meaning[use]) return meaning[use];
    other ??= meaning;
  }
  const { ctx } = scope;
  const reference = referenceOf(scope, syntax);
  if (!reference) {
    if (syntax.form !== 'broken') ctx.fail(wrongUse('(…)', 'Only a name can be called.'), syntax.span);
  } else if (other?.effect) ctx.fail(effectInExpression(reference.name), reference.span);
  else if (other)
    ctx.fail(
      wrongUse(reference.name, `Write it as ${other.usage ?? `${reference.name}, with no brackets`}.`),
      reference.span,
    );
  else failName(scope, reference, hint);
  return undefined;
}

export function cellNamed(scope: Scope, id: number): Expr {
  return scope.framed ? scope.ctx.board.mapCell(id, facingOf(scope)) : constant(id, 'cell');
}
