/** Events are recorded for `resolve`, and queued for their triggers. */
import type { EventInfo } from '../../runtime/index.js';
import type { Context } from '../2-analyze/context.js';
import { HELPERS, type GameEvent } from '../2-analyze/model.js';
import { EVERYONE, NOBODY } from '../2-analyze/secrecy.js';
import {
  and,
  assign,
  binary,
  cast,
  constant,
  declare,
  dispatch,
  labelled,
  local,
  loop,
  native,
  not,
  runNative,
  text,
  TRUE,
  when,
} from '../ir/build.js';
import type { Expr, Statement, Variable } from '../ir/nodes.js';
import { isHalted } from './halts.js';
import { defineFunction, perform } from './lowering.js';
import { eventIn, isSecretField, QueuedEvent } from './queued-event.js';
import { leadsTo } from '../2-analyze/reach.js';

/** `action` is always the first of a descriptor's events. */
export const ACTION_EVENT = labelled('event action', 0);

const FOR_TRIGGERS_ALONE = ['turn_start', 'turn_end', 'seat_left'];

export function recordedEvents(ctx: Context): GameEvent[] {
  return [...ctx.events.values()].filter(({ type }) => !FOR_TRIGGERS_ALONE.includes(type));
}

export function eventInfos(ctx: Context): EventInfo[] {
  const seat = { name: 'seat', type: 'seat' } as const;
  return [
    { type: 'action', fields: [] },
    ...recordedEvents(ctx).map(({ type, fields }) => ({ type, fields: [seat, ...fields] })),
  ];
}

export const record = (value: Expr, audience: Expr = EVERYONE): Statement =>
  runNative('record', cast(value, 'number'), audience);

export function defineEvents(ctx: Context, mayHalt: boolean): void {
  const recorded = recordedEvents(ctx);
  const handled = [...ctx.events.values()].filter(({ handlers }) => handlers.length > 0);
  for (const event of ctx.events.values()) {
    const me: Variable = { name: 'me', type: 'seat', present: true };
    const fields = event.fields.map(({ name, type }): Variable => ({ name, type }));
    const audiences = (ctx.hasSecrets ? fields : []).map(({ name }): Variable => ({
      name: `${name}_audience`,
      type: 'number',
    }));
    const recording = [
      record(labelled(`event ${event.type}`, recorded.indexOf(event) + 1)),
      record(local(me)),
      ...fields.map((field, i) => record(local(field), audiences[i] && local(audiences[i]))),
    ];
    const queued = new QueuedEvent(ctx, event, handled).pack([me, ...fields].map(local));
    ctx.define(event.raise, `Raises the event ${event.type}.`, [me, ...fields, ...audiences], 'void', [
      ...(recorded.includes(event) ? [when(native('recording', 'boolean'), recording)] : []),
      ...(handled.includes(event) ? queued.map((value) => runNative('enqueue', value)) : []),
    ]);
  }

  defineFunction(
    ctx,
    HELPERS.runTriggers,
    'Runs the triggers of the events queued since `first`, oldest first.',
    { first: 'number' },
    'void',
    (first) => {
      if (handled.length === 0) return [];
      const next: Variable = { name: 'next', type: 'number', mutable: true };
      ctx.queueMarks.add(next);
      if (first.op === 'local') ctx.queueMarks.add(first.variable);
      const [head, event]: Variable[] = [
        { name: 'head', type: 'number' },
        { name: 'event', type: 'number' },
      ];
      const queued = (offset: number): Expr =>
        native('queued', 'number', binary('+', local(next), constant(offset)));
      const cases = handled.map((one) => {
        const layout = new QueuedEvent(ctx, one, handled);
        const unpacked = layout.unpack((word) => (word === 0 ? local(head) : queued(word)));
        const values = layout.fields.map(({ name, type }): Variable => ({ name, type }));
        values.forEach((value, i) => isSecretField(ctx, one, i) && ctx.knownTo.set(value, NOBODY));
        const triggers = one.handlers.flatMap((handler) => perform(handler, ...values.map(local)));
        // Only triggers that raise events can keep the queue from running dry.
        const cascades = leadsTo(
          ctx,
          triggers,
          (node) => node.op === 'native' && node.name === 'enqueue',
          false,
        );
        return [
          ...(cascades
            ? [runNative('spend', text(ctx.functions.get(one.handlers[0])?.about ?? one.handlers[0]))]
            : []),
          ...values.map((value, i) => declare(value, unpacked[i])),
          assign(next, binary('+', local(next), constant(layout.words))),
          ...triggers,
        ];
      });
      const body = [
        declare(head, queued(0)),
        declare(event, eventIn(local(head), handled)),
        ...dispatch(
          local(event),
          0,
          cases,
          handled.map(({ type }) => `on ${type}`),
        ),
      ];
      const isWaiting = and(
        binary('<', local(next), native('queueSize', 'number')),
        mayHalt ? not(isHalted(ctx)) : TRUE,
      );
      return [declare(next, first), loop(isWaiting, body), runNative('dropQueue', first)];
    },
  );
}

/** Runs some effects, and then the triggers of the events that they raise. */
export function withTriggers(ctx: Context, effects: readonly Statement[]): Statement[] {
  if (effects.length === 0 || ![...ctx.events.values()].some(({ handlers }) => handlers.length > 0))
    return [...effects];
  const first: Variable = { name: 'first_event', type: 'number' };
  ctx.queueMarks.add(first);
  return [
    declare(first, native('queueSize', 'number')),
    ...effects,
    ...perform(HELPERS.runTriggers, local(first)),
  ];
}
