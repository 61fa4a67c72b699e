/** Applies a move up to its `ensure`, and filters pseudo-legal moves into legal ones. */
import { REJECTED } from '../2-analyze/builtins/effects.js';
import { seatBit, seatMask } from '../2-analyze/events.js';
import type { Context } from '../2-analyze/context.js';
import type { Action, Argument } from '../2-analyze/model.js';
import { cardAudience, EVERYONE, hasFog } from '../2-analyze/secrecy.js';
import {
  assign,
  binary,
  call,
  cast,
  constant,
  declare,
  dispatch,
  equal,
  FALSE,
  filter,
  fold,
  forEach,
  isPresent,
  labelled,
  local,
  native,
  not,
  or,
  range,
  read,
  returns,
  runNative,
  when,
  write,
} from '../ir/build.js';
import type { Expr, Statement, Variable } from '../ir/nodes.js';
import { actionCode } from './encoding.js';
import { ACTION_EVENT, record, withTriggers } from './events.js';
import { isHalted } from './halts.js';
import { defineFunction, perform, type Lowering } from './lowering.js';
import { bodyOf, draws, leadsTo } from '../2-analyze/reach.js';
import { keepsSecret } from '../2-analyze/secret-flow.js';
import { SPELL_ENTRY } from '../ir/evaluate.js';
import { questionsAfter } from './pauses/index.js';
import { witnessesIfUsed } from '../2-analyze/builtins/knowledge.js';
import { UNSEEN_NOTE } from '../../runtime/index.js';
import { mayHideCards } from '../2-analyze/rules/places.js';

const DEFAULT_REJECTION = 'The rules do not allow what this would lead to.';
const DEAD_END = 'The rules do not allow what this answer would lead to.';

/** In words. */
const LONGEST_LABEL = 8;

/** The seats that can tell what all of these cards are. */
function jointAudience(ctx: Context, cards: Expr): Expr {
  const seesAll = (seat: Expr): Expr =>
    fold(
      'all',
      cards,
      (card) => cast(binary('&', cardAudience(ctx, card), seatBit(seat)), 'boolean'),
      'card',
    );
  return seatMask(filter(ctx.every('seat'), seesAll, 'viewer'));
}

/** Whether other seats learn only that the seat acted. On a dark board, that is so of whatever names a cell. */
export function isCovert(ctx: Context, { visible, args }: Action): boolean {
  const namesCell = args.some(
    ({ variable, subset }) => (subset ?? variable).type === 'cell' || variable.type === 'placement',
  );
  return visible === 'nobody' || (visible === undefined && hasFog(ctx) && namesCell);
}

/** Who sees an argument of an action that is not covert. Cards are seen by whoever sees where they lie. */
export function argumentAudience(
  ctx: Context,
  action: Action,
  { variable, subset, byPlace, offered }: Argument,
): 'everyone' | 'actor' | 'by card' {
  if (!ctx.hasSecrets || action.visible === 'everyone' || isCovert(ctx, action)) return 'everyone';
  if (action.showsCards && (subset ?? variable).type === 'card') return 'everyone';
  if (action.question?.secret.has(variable)) return 'actor';
  if (ctx.masks && subset?.type === 'kind') return 'actor';
  if (action.visible === 'owner' || keepsSecret(ctx, bodyOf(ctx, action.effects), variable)) return 'actor';
  // An answer from open zones is open even if it is a pass.
  if (action.question && offered && !mayHideCards(ctx, offered)) return 'everyone';
  return (subset ?? variable).type === 'card' && !byPlace ? 'by card' : 'everyone';
}

/** A function with as many of an action's effects as can be tried out, to see whether they show its cards. */
function effectsBeforeChance(ctx: Context, { name, effects, question }: Action): string | undefined {
  const { about, params, body } = ctx.functions.get(effects)!;
  const first = body.findIndex((statement) => leadsTo(ctx, [statement], draws, false));
  if (question || first === 0) return undefined;
  const define = (): string =>
    ctx.define(ctx.claimName(`${name}_before_chance`), about, params, 'void', body.slice(0, first));
  return first < 0 ? effects : ctx.memo(`${effects} before chance`, define);
}

function recordAction(
  lowering: Lowering,
  action: Action,
  me: Expr,
  move: Expr,
  args: readonly Expr[],
): Statement {
  const { ctx } = lowering;
  const isSpelt = lowering.encoding.isRanked(action);
  const audiences = action.args.flatMap((argument, i) => {
    const { hidden, subset } = argument;
    if (hidden) return [];
    const audience = argumentAudience(ctx, action, argument);
    if (audience !== 'by card') return audience === 'actor' ? seatBit(me) : EVERYONE;
    const seers = (): Expr =>
      subset ? jointAudience(ctx, subset.members(args[i])) : cardAudience(ctx, args[i]);
    const before = binary('|', seatBit(me), seers());
    const effects = effectsBeforeChance(ctx, action);
    if (!effects) return before;
    return binary('|', before, {
      op: 'suppose',
      type: 'number',
      effects: perform(effects, me, ...args),
      value: seers(),
    });
  });
  return when(native('recording', 'boolean'), [
    record(ACTION_EVENT),
    record(me),
    record(move, isCovert(ctx, action) ? seatBit(me) : EVERYONE),
    ...audiences.map((mask) => record(constant(0), mask)),
    ...(isSpelt ? perform(SPELL_ENTRY, me, move) : []),
  ]);
}

/** Sets `mover` and the parts of `last` that rules read. A free action leaves them, unless it ends the game. */
function noteAction({ ctx, uses }: Lowering, action: Action, me: Expr, args: readonly Expr[]): Statement[] {
  const mover = write(ctx.registers.mover, [], me);
  if (action.free) return uses.halt ? [when(isHalted(ctx), [mover])] : [];
  const parts = ctx.variables
    .filter(({ role }) => role === 'last')
    .map(({ store }) => {
      const given =
        args[
          action.args.findIndex(
            ({ variable }) => variable.name === store.name && variable.type === store.type,
          )
        ];
      return write(
        store,
        [],
        store.type === 'action' && store.name === 'action'
          ? constant(action.id, 'action')
          : (given ?? constant(0, store.type)),
      );
    });
  const witnesses = witnessesIfUsed(ctx);
  return witnesses ? [when(equal(read(witnesses), constant(0)), [mover, ...parts])] : [mover, ...parts];
}

/** An action's effects, and then their triggers. */
export function effectsOf(lowering: Lowering, action: Action, me: Expr, args: readonly Expr[]): Statement[] {
  return withTriggers(lowering.ctx, [
    ...perform(action.effects, me, ...args),
    ...noteAction(lowering, action, me, args),
  ]);
}

/** Notes in the log who learns of an action whose effects call `unseen`. */
function unseenOrNot(ctx: Context, effects: Statement[]): Statement[] {
  const witnesses = witnessesIfUsed(ctx);
  if (!witnesses) return effects;
  const clear = write(witnesses, [], constant(0));
  const note = when(native('recording', 'boolean'), [record(constant(-UNSEEN_NOTE), read(witnesses))]);
  return [clear, ...effects, when(isPresent(read(witnesses)), [note, clear])];
}

function defineTry(
  lowering: Lowering,
  action: Action,
  refusals: string[],
  settle: string | undefined,
): string {
  const { ctx, game, encoding, uses, fallible, pauses } = lowering;
  const refusal = (reason: string): Expr =>
    labelled(
      `refusal ${reason.split(/\s+/, LONGEST_LABEL).join(' ')}`,
      refusals.indexOf(reason) + 1 || refusals.push(reason),
    );
  const name = defineFunction(
    ctx,
    ctx.claimName(`try_${action.name}`),
    action.about,
    { me: 'seat', move: 'number' },
    'number',
    (me, move) => {
      const variables = action.args.map(({ variable }) => ({ ...variable }));
      const args = variables.map(local);
      const wasRejected = equal(read(ctx.registers.refusal), constant(REJECTED));
      action.args.forEach((argument, i) => {
        const isOwn =
          ctx.hasSecrets && (isCovert(ctx, action) || argumentAudience(ctx, action, argument) === 'actor');
        const bounds = ctx.bounds.get(argument.variable);
        if (isOwn) ctx.knownTo.set(variables[i], seatBit(me));
        if (bounds) ctx.bounds.set(variables[i], bounds);
      });
      const opening = [
        ...encoding.decode(action, me, move).map((value, i) => declare(variables[i], value)),
        recordAction(lowering, action, me, move, args),
      ];
      if (pauses && action.question) {
        const refusing = fallible.has(action)
          ? [when(pauses.scheduler.isDeadEnd(), [returns(refusal(action.refusal ?? DEAD_END))])]
          : [];
        return [...opening, ...perform(action.effects, me, ...args), ...refusing, returns(constant(0))];
      }
      return [
        ...opening,
        ...(uses.history && !action.free ? [runNative('remember')] : []),
        ...(uses.again ? [write(ctx.registers.again, [], FALSE)] : []),
        ...unseenOrNot(ctx, effectsOf(lowering, action, me, args)),
        ...(uses.halt ? [when(wasRejected, [returns(refusal(action.refusal ?? DEFAULT_REJECTION))])] : []),
        ...perform(settle, me),
        ...action.ensures.map(({ name, refusal: reason }) =>
          when(not(call(name, 'boolean', me, ...args)), [returns(refusal(reason))]),
        ),
        returns(constant(0)),
      ];
    },
  );
  if (!pauses || questionsAfter(ctx, game.actions, action.effects).length === 0) return name;
  const reason = action.ensures[0]?.refusal ?? action.refusal ?? DEFAULT_REJECTION;
  const start = pauses.scheduler.suspending(action, name, fallible.has(action) ? refusal(reason) : undefined);
  pauses.stops.add(start);
  return start;
}

/** Defines `applyMove` and `filterLegal`. Returns the reasons for refusals, and the function that tries a move out. */
export function defineApplyMove(
  lowering: Lowering,
  settle: string | undefined,
): { refusals: string[]; isLegal: string } {
  const { ctx, game, encoding, fallible } = lowering;
  const refusals: string[] = [];
  const tries = game.actions.map((action) => defineTry(lowering, action, refusals, settle));
  const move = { me: 'seat', move: 'number' } as const;
  defineFunction(
    ctx,
    'applyMove',
    'Runs a move as far as its "ensure". Gives 0, or the number of a refusal.',
    move,
    'number',
    (me, code) => {
      const cases = tries.map((name) => [returns(call(name, 'number', me, code))]);
      const index: Variable = { name: 'action', type: 'number' };
      return [
        declare(index, encoding.actionOf(code)),
        ...dispatch(
          local(index),
          0,
          cases.slice(0, -1),
          game.actions.map(({ name }) => `${name} code`),
        ),
        ...cases[cases.length - 1],
      ];
    },
  );
  const isLegal = defineFunction(
    ctx,
    ctx.claimName('is_legal'),
    'Tries a move out, and takes it back.',
    move,
    'boolean',
    (me, code) => [
      returns({
        op: 'suppose',
        type: 'boolean',
        effects: [],
        value: equal(call('applyMove', 'number', me, code), constant(0)),
      }),
    ],
  );

  defineFunction(
    ctx,
    'build_dependency_mask',
    'Finds out which moves need not be tried.',
    { me: 'seat' },
    'boolean',
    () => [returns(FALSE)],
  );
  defineFunction(
    ctx,
    'needs_legality_test',
    'Whether a move must be tried to know that it is legal.',
    { ...move, has_mask: 'boolean' },
    'boolean',
    (_, code) => [
      returns(or(...[...fallible].map((action) => equal(encoding.actionOf(code), actionCode(action))))),
    ],
  );
  defineFunction(
    ctx,
    'filterLegal',
    'Drops the listed moves that fail the legality test.',
    { me: 'seat', start: 'number' },
    'void',
    (me, start) => {
      if (fallible.size === 0) return [];
      const kept: Variable = { name: 'kept', type: 'number', mutable: true };
      const [last, code, hasMask]: Variable[] = [
        { name: 'last', type: 'number' },
        { name: 'move', type: 'number' },
        { name: 'has_mask', type: 'boolean' },
      ];
      const passes = or(
        not(call('needs_legality_test', 'boolean', me, local(code), local(hasMask))),
        call(isLegal, 'boolean', me, local(code)),
      );
      const keep = [
        runNative('keepMove', local(kept), local(code)),
        assign(kept, binary('+', local(kept), constant(1))),
      ];
      return [
        declare(kept, start),
        declare(last, binary('-', native('offered', 'number'), constant(1))),
        declare(hasMask, call('build_dependency_mask', 'boolean', me)),
        forEach(
          range('number', start, local(last)),
          (index) => [declare(code, native('moveAt', 'number', index)), when(passes, keep)],
          'index',
        ),
        runNative('dropMoves', local(kept)),
      ];
    },
  );
  return { refusals, isLegal };
}
