import type { ValueType } from '../../runtime/index.js';
import { badValue, wrongType, wrongUse } from '../diagnostics/catalogue/check.js';
import { binary, call, cast, cond, constant, fold, isSet, native, run } from '../ir/build.js';
import type { Expr, Statement } from '../ir/nodes.js';
import { coerce } from './coerce.js';
import type { Context } from './context.js';
import { checkValue, expect } from './expression.js';
import { hold } from './guarded.js';
import type { GameEvent } from './model.js';
import type { Call } from './names.js';
import { audienceOf, EVERYONE } from './secrecy.js';
import { describe } from './types.js';
import { mentions } from './declare/attributes.js';

/** Every event also has `seat`. */
export const BUILTIN_EVENTS = {
  move: { piece: 'kind', from: 'cell', to: 'cell' },
  capture: { victim: 'kind', owner: 'seat', at: 'cell' },
  put: { piece: 'kind', owner: 'seat', at: 'cell' },
  remove: { piece: 'kind', owner: 'seat', at: 'cell' },
  card: { card: 'card', from: 'zone', to: 'zone' },
  shuffle: { zone: 'zone' },
  reveal: { card: 'card' },
  roll: { die: 'die', value: 'number' },
  turn_start: {},
  turn_end: {},
  seat_left: {},
} as const;

type BuiltinEvent = keyof typeof BUILTIN_EVENTS;

export const BUILTIN_EVENT_NAMES = Object.keys(BUILTIN_EVENTS);

export function declareEvent(ctx: Context, type: string, fields: GameEvent['fields']): GameEvent {
  const event = ctx.events.get(type) ?? { type, fields, raise: ctx.claimName(`emit_${type}`), handlers: [] };
  ctx.events.set(type, event);
  return event;
}

export function builtinEvent(ctx: Context, type: BuiltinEvent): GameEvent {
  const fields = Object.entries<ValueType>(BUILTIN_EVENTS[type]).map(([name, of]) => ({ name, type: of }));
  if (type === 'move' && ctx.stacks) fields.push({ name: 'count', type: 'number' });
  if (type === 'capture' || type === 'remove') {
    for (const { reportedAs, store } of ctx.variables)
      if (reportedAs) fields.push({ name: reportedAs, type: store.type });
  }
  return declareEvent(ctx, type, fields);
}

export function eventNamed(ctx: Context, type: string): GameEvent | undefined {
  return Object.hasOwn(BUILTIN_EVENTS, type) ? builtinEvent(ctx, type as BuiltinEvent) : ctx.events.get(type);
}

/** The audiences are worked out only while events are recorded. */
export function raise(
  ctx: Context,
  event: GameEvent,
  me: Expr,
  values: readonly Expr[],
  audiences: readonly Expr[] = [],
): Statement {
  const masks = values.map((_, i) => {
    const mask = audiences[i] ?? EVERYONE;
    return mask.op === 'const' ? mask : cond(native('recording', 'boolean'), mask, EVERYONE);
  });
  return run(call(event.raise, 'void', me, ...values, ...(ctx.hasSecrets ? masks : [])));
}

export function seatBit(seat: Expr): Expr {
  return binary('>>', binary('<<', constant(1), cast(seat, 'number')), constant(1));
}

export function seatMask(seats: Expr): Expr {
  return fold('sum', seats, seatBit, 'seat');
}

export function checkEmit({ scope, args: [head, ...rest], span }: Call): Statement[] {
  const { ctx } = scope;
  if (head.form !== 'name')
    ctx.fail(wrongUse('emit', "Start with the event's name, as in emit(sown, at = cell)."), head.span);
  if (head.form !== 'name') return [];
  if ([...BUILTIN_EVENT_NAMES, 'action', 'end'].includes(head.name)) {
    ctx.fail(badValue(`"${head.name}" is a built-in event.`, 'Give yours another name.'), head.span);
    return [];
  }
  const statements: Statement[] = [];
  const given = new Map<string, Expr>();
  let seenBy: Expr | undefined;
  for (const arg of rest) {
    const [label, syntax] =
      arg.form === 'assign' && arg.operator === '=' ? [arg.target, arg.value] : [arg, arg];
    if (label.form !== 'name' || given.has(label.name) || label.name === 'type' || label.name === 'seat') {
      ctx.fail(
        wrongUse('emit', 'Give each field a name of its own, other than "type" and "seat", as in at = cell.'),
        label.span,
      );
    } else if (label.name === 'seen_by') seenBy = seatMask(expect(scope, syntax, { of: 'seat' }));
    else {
      const value = checkValue(scope, syntax);
      const isPlain = !isSet(value.type) && !['decimal', 'none', 'placement'].includes(value.type);
      given.set(
        label.name,
        isPlain ? value : ctx.fail(wrongType('one whole value', describe(value.type)), syntax.span),
      );
    }
  }
  if ([...given.values()].some(({ type }) => type === 'unknown')) {
    ctx.memo(`untyped event ${head.name}`, () => true);
    return [];
  }

  const event = declareEvent(
    ctx,
    head.name,
    [...given].map(([name, { type }]) => ({ name, type: type as ValueType })),
  );
  const names = event.fields.map(({ name }) => name);
  if (names.length !== given.size || !names.every((name) => given.has(name))) {
    ctx.fail(
      badValue(
        `"${head.name}" is emitted elsewhere with the fields: ${names.join(', ') || 'none'}.`,
        'Give it the same fields everywhere.',
      ),
      span,
    );
    return [];
  }
  const values = event.fields.map(({ name, type }) =>
    coerce(scope, given.get(name) ?? constant(0), type, span),
  );
  const held = values.map((value, i) => hold(statements, value, names[i]));
  const audiences = values.map(
    (value, i) => seenBy ?? audienceOf(ctx, value.type === 'card' ? held[i] : value),
  );
  // A module cannot know whether the game that uses it has secrets.
  if (seenBy && !ctx.hasSecrets && span.file.module === undefined)
    ctx.fail(
      badValue('This game has no secrets to hide.', 'Remove "seen_by", or give something a "visible".'),
      span,
    );
  return [...statements, raise(ctx, event, scope.me, held, audiences)];
}

/** Whether the spec or a module raises an event of its own by this name. */
export function isEmitted({ spec }: Context, name: string): boolean {
  const emit = new RegExp(`\\bemit\\(\\s*${name.replace(/[^\p{L}\p{M}\p{N}_]/gu, '')}\\s*[,)]`, 'u');
  return [spec.root, ...spec.modules.map(({ root }) => root)].some((root) => mentions(root, emit));
}
