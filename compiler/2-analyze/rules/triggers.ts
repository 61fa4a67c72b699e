import type { Rule } from '../../1-parse/compose/spec.js';
import { when } from '../../ir/build.js';
import type { Statement, Variable } from '../../ir/nodes.js';
import type { ScalarNode, Span } from '../../1-parse/read/tree.js';
import type { Context } from '../context.js';
import { checkEffects } from '../effects.js';
import { BUILTIN_EVENT_NAMES, eventNamed } from '../events.js';
import { checkNode } from '../expression.js';
import type { GameEvent } from '../model.js';
import { withName, withVariables, type Scope } from '../scope.js';
import { defineProcedure } from './functions.js';
import { forfeitedVariable } from '../forfeits.js';
import { get, scalarsOf } from '../../1-parse/read/nodes.js';
import { cardTriggers, checkCardTriggers } from '../card-rules/triggers.js';

const eventOf = (rule: Rule): ScalarNode =>
  scalarsOf(get(rule.value, 'event'))[0] ?? { ...rule.key, text: rule.bare };

/** A trigger of the spec or of a module, or all that cards do about one event. */
interface Waiting {
  readonly event: ScalarNode;
  readonly isBroken: boolean;
  check(event: GameEvent): string;
}

export function checkTriggers(ctx: Context): void {
  // What a rule would do about a forfeit costs nothing in a game that has none.
  const rules = ctx.spec.rules.on.filter(
    (rule) => eventOf(rule).text !== 'seat_left' || forfeitedVariable(ctx) !== undefined,
  );
  const waiting: Waiting[] = [
    ...rules.map((rule) => ({
      event: eventOf(rule),
      isBroken: get(rule.value, 'event')?.kind === 'broken',
      check: (event: GameEvent) => checkTrigger(ctx, rule, event),
    })),
    ...Array.from(cardTriggers(ctx), ([text, ofCards]) => {
      const { subject } = ofCards[0];
      const check = (event: GameEvent): string =>
        defineHandler(ctx, `cards.on_${text}`, `cards_on_${text}`, subject.span, event, (scope) =>
          checkCardTriggers(scope, ofCards),
        );
      return { event: { ...subject, text }, isBroken: false, check };
    }),
  ];
  const handlers = new Map<Waiting, string>();
  // A trigger can be checked once its event's fields are known, and may itself emit a new event.
  for (let known = -1; known < handlers.size;) {
    known = handlers.size;
    for (const trigger of waiting) {
      const event = handlers.has(trigger) ? undefined : eventNamed(ctx, trigger.event.text);
      if (event) handlers.set(trigger, trigger.check(event));
    }
  }
  for (const trigger of waiting) {
    const { text, span } = trigger.event;
    const handler = handlers.get(trigger);
    if (handler) ctx.events.get(text)?.handlers.push(handler);
    else if (!(ctx.reporter.hasErrors && ctx.recall(`untyped event ${text}`)) && !trigger.isBroken)
      ctx.failUnknown('event', text, span, [...new Set([...BUILTIN_EVENT_NAMES, ...ctx.events.keys()])]);
  }
}

function defineHandler(
  ctx: Context,
  rule: string,
  name: string,
  span: Span,
  event: GameEvent,
  body: (scope: Scope) => Statement[],
): string {
  const isBuiltin = BUILTIN_EVENT_NAMES.includes(event.type);
  const fields = event.fields.map(({ name: field, type }): Variable => ({
    name: field,
    type,
    present: isBuiltin && type === 'cell',
  }));
  if (!isBuiltin || event.type === 'roll') for (const field of fields) ctx.tainted.add(field);
  if (ctx.masks) for (const field of fields) if (field.type === 'kind') ctx.tainted.add(field);
  const inner = (outer: Scope): Statement[] => body(withVariables(withName(outer, 'seat', outer.me), fields));
  return defineProcedure(ctx, rule, span, inner, name, fields);
}

function checkTrigger(ctx: Context, { name, key, value }: Rule, event: GameEvent): string {
  const isLong =
    get(value, 'event') !== undefined || (get(value, 'do') && !get(value, 'for') && !get(value, 'while'));
  return defineHandler(ctx, `on.${name}`, `on_${name}`, key.span, event, (scope) => {
    const condition = isLong ? get(value, 'if') : undefined;
    const effects = checkEffects(scope, isLong ? get(value, 'do') : value);
    return condition ? [when(checkNode(scope, condition, 'boolean'), effects)] : effects;
  });
}
