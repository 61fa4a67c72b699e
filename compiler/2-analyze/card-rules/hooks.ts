/** What cards add to a definition: `modify` changes its value, and `before` and `react` come ahead of its effects. */
import type { Rule } from '../../1-parse/compose/spec.js';
import { badValue, wrongUse } from '../../diagnostics/catalogue/check.js';
import { assign, call, declare, local, nothingOf, returns } from '../../ir/build.js';
import type { Expr, Statement, Variable } from '../../ir/nodes.js';
import { substitute } from '../../ir/traverse.js';
import type { Context } from '../context.js';
import { checkStanding } from './discretion.js';
import { checkNode } from '../expression.js';
import { withName, withVariables, type Body, type Scope } from '../scope.js';
import { cardRules, type CardRule } from './entries.js';
import { offerReactions } from './reactions.js';
import { forEachStanding } from './standing.js';
import { entriesOf, get, keysOf } from '../../1-parse/read/nodes.js';

const HOOKS = ['modify', 'before', 'react'] as const;

export function definitionNamed({ spec }: Context, name: string): Rule | undefined {
  const { define } = spec.rules;
  return define.find((rule) => rule.name === name) ?? define.find((rule) => rule.bare === name);
}

function hooksOn(ctx: Context, definition: Rule): CardRule[] {
  // A definition may be read before the cards are known.
  const isNamed = entriesOf(get(ctx.spec.root, 'cards')).some(({ value }) =>
    HOOKS.some((sort) => keysOf(get(value, sort)).some((name) => definitionNamed(ctx, name) === definition)),
  );
  if (!isNamed) return [];
  return cardRules(ctx).filter(
    ({ sort, subject }) => sort !== 'on' && definitionNamed(ctx, subject.text) === definition,
  );
}

/** `scope` is the definition's own, with its parameters. */
export function checkHooked(
  scope: Scope,
  definition: Rule,
  params: readonly Variable[],
  checkBody: (scope: Scope) => Statement[],
): Statement[] {
  const { ctx, body } = scope;
  const hooks = hooksOn(ctx, definition);
  if (hooks.length === 0) return checkBody(scope);
  const [modifiers, before, reactions] = HOOKS.map((sort) => hooks.filter((hook) => hook.sort === sort));
  // A card may replace the event by giving a parameter another value.
  const copies = params.map((param): Variable => ({
    ...param,
    mutable: before.length + reactions.length > 0,
  }));
  copies.forEach((copy, i) => ctx.tainted.has(params[i]) && ctx.tainted.add(copy));
  const inner = withVariables(scope, copies);
  const own = checkBody(inner);
  const type = body.returns ?? 'void';
  const name = definition.bare;
  for (const { subject } of type === 'void' ? modifiers : [])
    ctx.fail(
      badValue(`"${name}" has no value to modify.`, 'Use "before" to change what it does.'),
      subject.span,
    );

  const ahead: Body = { hasEffects: false };
  const cancel = returns(type === 'void' ? undefined : nothingOf(type));
  const waiting: Scope = { ...inner, body: ahead, cancel };
  const hooked = [...forEachStanding(waiting, before, checkStanding), ...offerReactions(waiting, reactions)];
  body.hasEffects ||= hooked.length > 0;
  if (ahead.returns !== undefined)
    ctx.fail(
      wrongUse('return', 'In a card\'s "before" or "react", use "cancel" or an "if".'),
      [...before, ...reactions][0].subject.span,
    );
  const copying = copies.map((copy, i) => declare(copy, local(params[i])));
  if (modifiers.length === 0 || type === 'void') return [...copying, ...hooked, ...own];
  return [...copying, ...hooked, ...modified(inner, definition, copies, own, modifiers)];
}

function modified(
  scope: Scope,
  { name, bare, key }: Rule,
  copies: readonly Variable[],
  own: readonly Statement[],
  modifiers: readonly CardRule[],
): Statement[] {
  const { ctx, me, body } = scope;
  const value: Variable = { name: bare, type: body.returns ?? 'unknown', mutable: true };
  const given: Expr[] = [me, ...copies.map(local)];
  const variables = [...(me.op === 'local' ? [me.variable] : []), ...copies];
  const params = variables.map((variable) => ({ ...variable, mutable: false }));
  const plain = substitute(own, new Map(variables.map((variable, i) => [variable, local(params[i])])));
  const unmodified = ctx.define(
    ctx.claimName(`unmodified_${name}`),
    ctx.site(scope.rule, key.span),
    params,
    value.type,
    plain,
  );
  const sofar: Scope = { ...withName(scope, bare, local(value)), effects: 'none' };
  return [
    declare(value, call(unmodified, value.type, ...given)),
    ...forEachStanding(sofar, modifiers, (each, rule) =>
      rule.body ? [assign(value, checkNode(each, rule.body, value.type))] : [],
    ),
    returns(local(value)),
  ];
}
