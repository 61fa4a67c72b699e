/** Works out which values an action's arguments and an event's fields can have, and which can be hidden. */
import type { Context } from '../2-analyze/context.js';
import type { Action, Argument, GameEvent } from '../2-analyze/model.js';
import { hasFog } from '../2-analyze/secrecy.js';
import { constant, isSet, memberType } from '../ir/build.js';
import type { Expr, TypeFacts, ValueFacts } from '../ir/nodes.js';
import { forEachNode } from '../ir/traverse.js';
import { argumentAudience, isCovert } from './apply-move.js';
import { recordedEvents } from './events.js';
import type { Lowering } from './lowering.js';
import { sitesIn } from '../2-analyze/sites/declare.js';
import { possibleSorts } from '../2-analyze/sites/sorts.js';

/** These are raised only once a piece was found on the cell. */
const PIECE_FIELDS = ['move.piece', 'capture.victim', 'remove.piece'];
const FOGGED_FIELDS = ['move.from', 'move.to'];

/** The constants that a value can be or a set can hold, or undefined if that is not plain from its shape. */
function constantsOf(ctx: Context, expr: Expr, calling: readonly string[] = []): number[] | undefined {
  const anyOf = (parts: readonly Expr[], within = calling): number[] | undefined => {
    const found = parts.map((part) => constantsOf(ctx, part, within));
    return found.every((each) => each !== undefined) ? found.flat() : undefined;
  };
  switch (expr.op) {
    case 'const':
      return [expr.value];
    case 'items':
      return anyOf(expr.items);
    case 'listed':
      return expr.table.sets.flat();
    case 'lookup':
      return expr.type === 'symbol' && ctx.namedSets.size > 0 ? [...new Set(expr.table.values)] : undefined;
    case 'union':
      return anyOf(expr.sets);
    case 'filter':
      return anyOf([expr.set]);
    case 'cond':
      return anyOf([expr.then, expr.else]);
    case 'let':
    case 'gather':
      return anyOf([expr.body]);
    case 'call': {
      const [only, ...others] = ctx.functions.get(expr.name)?.body ?? [];
      const isPlain = only?.op === 'return' && others.length === 0 && !calling.includes(expr.name);
      return isPlain && only.value ? anyOf([only.value], [...calling, expr.name]) : undefined;
    }
    default:
      return undefined;
  }
}

function isNeverNone(ctx: Context, value: Expr): boolean {
  if (value.op === 'local') return value.variable.present === true;
  if (value.op === 'native') return value.name === 'present';
  return constantsOf(ctx, value)?.includes(0) === false;
}

/** From the arguments of every call that raises the event: the seat, the fields, and then their audiences. */
function fieldFacts(
  ctx: Context,
  { type, fields }: GameEvent,
  calls: readonly (readonly Expr[])[],
): Map<string, ValueFacts> {
  const isPublic = (audience?: Expr): boolean =>
    !audience || (audience.op === 'const' && audience.value === -1);
  const facts = fields.map(({ name }, i): [string, ValueFacts] => [
    name,
    {
      isNeverNone:
        PIECE_FIELDS.includes(`${type}.${name}`) || calls.every((args) => isNeverNone(ctx, args[1 + i])),
      mayBeHidden:
        (hasFog(ctx) && FOGGED_FIELDS.includes(`${type}.${name}`)) ||
        !calls.every((args) => isPublic(args[1 + fields.length + i])),
    },
  ]);
  return new Map([['seat', { isNeverNone: true, mayBeHidden: false }], ...facts]);
}

function sortsOfArgument(ctx: Context, { rays }: Action, { set }: Argument): ValueFacts['sorts'] {
  if (!sitesIn(ctx)) return undefined;
  if (!set) return rays.map(({ kind }) => ctx.kinds[kind - 1].on);
  return memberType(set) === 'cell' ? possibleSorts(ctx, set) : undefined;
}

export function typeFactsOf({ ctx, game }: Lowering): TypeFacts {
  const events = recordedEvents(ctx);
  const calls = new Map(events.map(({ raise }) => [raise, [] as (readonly Expr[])[]]));
  for (const { body } of ctx.functions.values())
    forEachNode(body, (node) => node.op === 'call' && calls.get(node.name)?.push(node.args));
  const isPublic = ({ first }: { first: number }): boolean => ctx.cards.isPublic(constant(first, 'zone'));
  return {
    actions: game.actions.map((action) => ({
      isCovert: isCovert(ctx, action),
      args: new Map(
        action.args
          .filter(({ hidden }) => !hidden)
          .map((argument) => [
            argument.variable.name,
            {
              members: argument.set && isSet(argument.set.type) ? constantsOf(ctx, argument.set) : undefined,
              sorts: sortsOfArgument(ctx, action, argument),
              mayBeHidden: argumentAudience(ctx, action, argument) !== 'everyone',
            },
          ]),
      ),
    })),
    events: new Map(events.map((event) => [event.type, fieldFacts(ctx, event, calls.get(event.raise)!)])),
    publicZones: new Set(ctx.cards.zones.filter(isPublic).map(({ name }) => name)),
  };
}
