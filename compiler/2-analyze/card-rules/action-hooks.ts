/** Cards' `before` and `react` that name an action. They run once its cost is paid, ahead of its effects. */
import { forEach, isPresent, isSet, returns, when } from '../../ir/build.js';
import type { Expr, Statement } from '../../ir/nodes.js';
import { get, textOf } from '../../1-parse/read/nodes.js';
import { revealing } from '../builtins/cards.js';
import type { Context } from '../context.js';
import { BUILTIN_EVENT_NAMES, isEmitted, seatMask } from '../events.js';
import { answerOf } from '../questions.js';
import { publicNameOf, type ActionSource } from '../rules/amendments.js';
import type { Choices } from '../rules/choices.js';
import type { Scope } from '../scope.js';
import { innerType } from '../types.js';
import { checkStanding } from './discretion.js';
import { cardRules, type CardRule } from './entries.js';
import { definitionNamed } from './hooks.js';
import { offerReactions } from './reactions.js';
import { forEachStanding } from './standing.js';

/** The action that a rule names. A definition of that name comes first, and for a `react` so does an event. */
export function hookedAction(ctx: Context, { sort, subject: { text } }: CardRule): string | undefined {
  const isEvent = sort === 'react' && (BUILTIN_EVENT_NAMES.includes(text) || isEmitted(ctx, text));
  const isAction = ctx.names.action.some((name) => name.split('.').at(-1) === text);
  return ['before', 'react'].includes(sort) && isAction && !isEvent && !definitionNamed(ctx, text)
    ? text
    : undefined;
}

const hooksOn = (ctx: Context, source: ActionSource, sort: CardRule['sort']): CardRule[] =>
  cardRules(ctx).filter(
    (rule) =>
      rule.sort === sort && [source.bare, publicNameOf(source)].includes(hookedAction(ctx, rule) ?? ''),
  );

/** A seat must know which card it reacts to, unless the action is a secret one. */
export const showsCards = (ctx: Context, source: ActionSource): boolean =>
  hooksOn(ctx, source, 'react').length > 0 &&
  (textOf(get(source.node, 'visible')) ?? 'everyone') === 'everyone';

export function checkActionHooks(scope: Scope, { source, args }: Choices): Statement[] {
  const { ctx, me } = scope;
  const waiting: Scope = { ...scope, effects: 'real', cancel: returns() };
  const show = (card: Expr): Statement[] => revealing(ctx, me, card, seatMask(ctx.every('seat')));
  const cards = args.map(answerOf).filter(({ type }) => innerType(type) === 'card');
  return [
    ...forEachStanding(waiting, hooksOn(ctx, source, 'before'), checkStanding),
    ...(showsCards(ctx, source) ? cards : []).map((value) =>
      isSet(value.type) ? forEach(value, show, 'card') : when(isPresent(value), show(value)),
    ),
    ...offerReactions(waiting, hooksOn(ctx, source, 'react')),
  ];
}
