import type { Rule } from '../../1-parse/compose/spec.js';
import { when } from '../../ir/build.js';
import type { Variable } from '../../ir/nodes.js';
import type { ScalarNode } from '../../1-parse/read/tree.js';
import type { Context } from '../context.js';
import { checkEffects } from '../effects.js';
import { BUILTIN_EVENT_NAMES, eventNamed } from '../events.js';
import { checkNode } from '../expression.js';
import type { GameEvent } from '../model.js';
import { withName, withVariables } from '../scope.js';
import { defineProcedure } from './functions.js';
import { forfeitedVariable } from '../forfeits.js';
import { get, scalarsOf } from '../../1-parse/read/nodes.js';

const eventOf = (rule: Rule): ScalarNode =>
  scalarsOf(get(rule.value, 'event'))[0] ?? { ...rule.key, text: rule.bare };

export function checkTriggers(ctx: Context): void {
  const handlers = new Map<Rule, string>();
  // What a rule would do about a forfeit costs nothing in a game that has none.
  const rules = ctx.spec.rules.on.filter(
    (rule) => eventOf(rule).text !== 'seat_left' || forfeitedVariable(ctx) !== undefined,
  );
  // A trigger can be checked once its event's fields are known, and may itself emit a new event.
  for (let known = -1; known < handlers.size;) {
    known = handlers.size;
    for (const rule of rules) {
      const event = handlers.has(rule) ? undefined : eventNamed(ctx, eventOf(rule).text);
      if (event) handlers.set(rule, checkTrigger(ctx, rule, event));
    }
  }
  for (const rule of rules) {
    const { text, span } = eventOf(rule);
    const handler = handlers.get(rule);
    if (handler) ctx.events.get(text)?.handlers.push(handler);
    else if (
      !(ctx.reporter.hasErrors && ctx.recall(`untyped event ${text}`)) &&
      get(rule.value, 'event')?.kind !== 'broken'
    ) {
      ctx.failUnknown('event', text, span, [...new Set([...BUILTIN_EVENT_NAMES, ...ctx.events.keys()])]);
    }
  }
}

function checkTrigger(ctx: Context, { name, key, value }: Rule, event: GameEvent): string {
  const isBuiltin = BUILTIN_EVENT_NAMES.includes(event.type);
  const fields = event.fields.map(({ name: field, type }): Variable => ({
    name: field,
    type,
    present: isBuiltin && type === 'cell',
  }));
  if (!isBuiltin || event.type === 'roll') for (const field of fields) ctx.tainted.add(field);
  const isLong =
    get(value, 'event') !== undefined || (get(value, 'do') && !get(value, 'for') && !get(value, 'while'));
  return defineProcedure(
    ctx,
    `on.${name}`,
    key.span,
    (outer) => {
      const scope = withVariables(withName(outer, 'seat', outer.me), fields);
      const condition = isLong ? get(value, 'if') : undefined;
      const effects = checkEffects(scope, isLong ? get(value, 'do') : value);
      return condition ? [when(checkNode(scope, condition, 'boolean'), effects)] : effects;
    },
    `on_${name}`,
    fields,
  );
}
