/** Events that still wait for their triggers when an effect pauses go on the stack, each as a frame. */
import type { Context } from '../../2-analyze/context.js';
import type { GameEvent } from '../../2-analyze/model.js';
import { plus } from '../../2-analyze/pause-stores.js';
import {
  and,
  assign,
  binary,
  constant,
  declare,
  dispatch,
  local,
  loop,
  native,
  runNative,
} from '../../ir/build.js';
import type { Expr, Variable } from '../../ir/nodes.js';
import { defineFunction, letting } from '../lowering.js';
import { eventIn, isSecretField, QueuedEvent } from '../queued-event.js';
import type { Stack } from './stack.js';

export interface SavedEvents {
  /** `(first)`: moves the events from there on to the stack. */
  readonly save: string;
  /** Queues the events on top of the stack. */
  readonly load: string;
}

export function defineSavedEvents(ctx: Context, stack: Stack): SavedEvents {
  const handled = [...ctx.events.values()].filter(({ handlers }) => handlers.length > 0);
  const lowest = stack.frames.length + 1;
  const kinds = handled.map((event: GameEvent) => {
    const layout = new QueuedEvent(ctx, event, handled);
    const fields = layout.fields.map(({ name, type }): Variable => ({ name, type }));
    const kept = fields.filter((_, i) => layout.keeps(i));
    const secrets = fields.filter((_, i) => isSecretField(ctx, event, i));
    const masks = new Map(secrets.map((field) => [field, 'nobody' as const]));
    return { layout, fields, kept, frame: stack.add(`event.${event.type}`, kept, masks) };
  });
  const about = 'Moves the events that wait for their triggers to the stack, so that the oldest is on top.';
  const save = defineFunction(
    ctx,
    ctx.claimName('save_events'),
    about,
    { first: 'number' },
    'void',
    (first) => {
      const at: Variable = { name: 'at', type: 'number', mutable: true };
      const wordAt = (word: number): Expr => native('queued', 'number', plus(local(at), word));
      const cases = kinds.map(({ layout, frame }) =>
        stack.push(
          frame,
          layout.unpack(wordAt).filter((_, i) => layout.keeps(i)),
          about,
        ),
      );
      return [
        declare(at, native('queueSize', 'number')),
        loop(binary('>', local(at), first), [
          assign(at, binary('-', local(at), constant(kinds[0]?.layout.words ?? 1))),
          ...letting('event', eventIn(wordAt(0), handled), (event) => dispatch(event, 0, cases)),
        ]),
        runNative('dropQueue', first),
      ];
    },
  );
  const load = defineFunction(
    ctx,
    ctx.claimName('load_events'),
    'Queues the saved events again.',
    {},
    'void',
    () => {
      const cases = kinds.map(({ layout, fields, kept }) =>
        stack.pop(kept, (values) => {
          const all = fields.map((field) => values[kept.indexOf(field)] ?? constant(0, field.type));
          return layout.pack(all).map((word) => runNative('enqueue', word));
        }),
      );
      const isEvent = and(
        binary('>=', stack.peek(), constant(lowest)),
        binary('<', stack.peek(), constant(lowest + kinds.length)),
      );
      return [
        loop(
          isEvent,
          letting('frame', stack.peek(), (frame) => dispatch(frame, lowest, cases)),
        ),
      ];
    },
  );
  return { save, load };
}
