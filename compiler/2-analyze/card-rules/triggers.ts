/** The triggers of cards, and their reactions to what has happened. All of one event's are one handler. */
import { and, binary, cond, constant, declare, isPresent, local, not, or, when } from '../../ir/build.js';
import type { Expr, Statement } from '../../ir/nodes.js';
import type { Context } from '../context.js';
import { seatParameter, type Scope } from '../scope.js';
import { cardRules, type CardRule } from './entries.js';
import { checkStanding } from './discretion.js';
import { definitionNamed } from './hooks.js';
import { hookedAction } from './action-hooks.js';
import { badValue } from '../../diagnostics/catalogue/check.js';
import { BUILTIN_EVENT_NAMES } from '../events.js';
import { builtinNames } from '../builtins/index.js';
import { fixedScope } from '../expression.js';
import { offerReactions } from './reactions.js';
import { conditionOf, forEachStanding, scopeOfRule } from './standing.js';

/** A card's own coming into one of its zones, and its going. They have the fields of `card`. */
export const OWN_EVENTS = ['enters', 'leaves'];

const isOwn = ({ sort, subject }: CardRule): boolean => sort === 'on' && OWN_EVENTS.includes(subject.text);

/** The rules that wait for an event, by its name. */
export function cardTriggers(ctx: Context): Map<string, CardRule[]> {
  const byEvent = new Map<string, CardRule[]>();
  for (const rule of cardRules(ctx)) {
    const { sort, subject } = rule;
    const isHook = definitionNamed(ctx, subject.text) !== undefined || hookedAction(ctx, rule) !== undefined;
    if (sort === 'on' || (sort === 'react' && !isHook)) {
      const event = isOwn(rule) ? 'card' : subject.text;
      byEvent.set(event, [...(byEvent.get(event) ?? []), rule]);
    } else if (!isHook) failHook(ctx, rule);
  }
  return byEvent;
}

function failHook(ctx: Context, { sort, subject: { text, span } }: CardRule): void {
  const names = [
    ...ctx.spec.rules.define.map(({ bare }) => bare),
    ...(sort === 'before' ? ctx.names.action : []),
  ];
  if (![...BUILTIN_EVENT_NAMES, ...builtinNames(fixedScope(ctx, 'cards'))].includes(text))
    return void ctx.failUnknown(sort === 'before' ? 'definition or action' : 'definition', text, span, names);
  const mend = `Put the "${text}" that cards may change in a definition, such as "draw(seat)", and name that here.`;
  ctx.fail(badValue(`"${text}" is built in, so a card cannot change it.`, mend), span);
}

/** `scope` has the event's fields. */
export function checkCardTriggers(scope: Scope, rules: readonly CardRule[]): Statement[] {
  const standing = rules.filter((rule) => rule.sort === 'on' && !isOwn(rule));
  const own = OWN_EVENTS.toReversed().flatMap((name) =>
    rules.filter((rule) => isOwn(rule) && rule.subject.text === name),
  );
  return [
    ...own.map((rule) => checkOwn(scope, rule)),
    ...forEachStanding(scope, standing, checkStanding),
    ...offerReactions(
      { ...scope, effects: 'real' },
      rules.filter(({ sort }) => sort === 'react'),
    ),
  ];
}

function checkOwn(outer: Scope, rule: CardRule): Statement {
  const { cards } = outer.ctx;
  const [card, from, to] = ['card', 'from', 'to'].map((name) => outer.locals.get(name) as Expr);
  const [inside, outside] = rule.subject.text === 'enters' ? [to, from] : [from, to];
  const isAmong = (zone: Expr): Expr =>
    or(
      ...rule.zones.map(({ first, count }) =>
        and(binary('>=', zone, constant(first, 'zone')), binary('<', zone, constant(first + count, 'zone'))),
      ),
    );
  const holder = seatParameter('holder');
  const scope = scopeOfRule(outer, rule, local(holder), card);
  return when(and(rule.entry.holds(card), isAmong(inside), not(isAmong(outside))), [
    declare(holder, cond(isPresent(cards.holderOf(inside)), cards.holderOf(inside), outer.me)),
    when(conditionOf(scope, rule), checkStanding(scope, rule)),
  ]);
}
