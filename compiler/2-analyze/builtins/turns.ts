/** Seats, the turn, and looking ahead. */
import { missingKey, noSingleRival, wrongUse } from '../../diagnostics/catalogue/check.js';
import {
  and,
  binary,
  call,
  cast,
  cond,
  constant,
  declare,
  equal,
  FALSE,
  filter,
  isPresent,
  isSet,
  items,
  local,
  native,
  not,
  read,
  run,
  select,
  sharing,
  write,
} from '../../ir/build.js';
import type { Expr, Variable } from '../../ir/nodes.js';
import { forEachNode, rewrite } from '../../ir/traverse.js';
import type { Span } from '../../1-parse/read/tree.js';
import { coerce } from '../coerce.js';
import type { Context } from '../context.js';
import { eliminatedVariable } from '../declare/state.js';
import { areAllies, teamOf, teamsVariable } from '../declare/teams.js';
import { definitionMeaning, expanding } from '../definitions.js';
import { checkStatement } from '../effects.js';
import { checkValue, expect, syntaxOf } from '../expression.js';
import { HELPERS } from '../model.js';
import type { Call } from '../names.js';
import { checkNumeric } from '../operators.js';
import { defineValue } from '../rules/functions.js';
import type { Scope } from '../scope.js';
import { UNKNOWN } from '../types.js';
import { subjectOf, type Builtin, type Builtins } from './arguments.js';
import { withoutForfeited } from '../forfeits.js';
import { get } from '../../1-parse/read/nodes.js';

const alwaysTwo = (ctx: Context): boolean => ctx.seatCounts.length === 1 && ctx.seatCounts[0] === 2;

/** The seat one place later or earlier in turn order. */
export function seatAfter(ctx: Context, seat: Expr, places: 1 | -1): Expr {
  return sharing(seat, 'seat', (at) => {
    const count = ctx.seatCount();
    const [edge, wrapped] = places === 1 ? [count, constant(1)] : [constant(1), count];
    const moved = alwaysTwo(ctx)
      ? binary('-', constant(3), at, 'seat')
      : cond(
          equal(cast(at, 'number'), edge),
          cast(wrapped, 'seat'),
          binary('+', at, constant(places), 'seat'),
        );
    return at.op === 'local' && at.variable.present ? moved : cond(isPresent(at), moved, constant(0, 'seat'));
  });
}

function rivalsOf(ctx: Context, seat: Expr): Expr {
  if (alwaysTwo(ctx) && !teamsVariable(ctx)) return items('seat', seatAfter(ctx, seat, 1));
  return sharing(seat, 'seat', (own) =>
    filter(withoutForfeited(ctx, ctx.every('seat')), (other) => not(areAllies(ctx, other, own)), 'other'),
  );
}

function aboutSeat(name: string, of: (scope: Scope, seat: Expr, span: Span) => Expr): Builtin {
  const usage = `${name} or ${name}(seat)`;
  return {
    usage,
    arity: [1, 1],
    value: (scope, span) => of(scope, scope.me, span),
    call: (site) => of(site.scope, subjectOf(site, 0, usage), site.span),
  };
}

/** `next` and `previous` are directions too on some boards. */
function neighbouring(name: string, places: 1 | -1): Builtin {
  return {
    usage: `${name}(seat)`,
    arity: [1, 1],
    call({ scope, args: [arg] }) {
      const { ctx } = scope;
      const value = checkValue(scope, arg);
      const direction = ctx.idOf('direction', name);
      if (value.type === 'unknown') return UNKNOWN;
      if (value.type === 'cell' && direction !== 0)
        return ctx.board.step(value, constant(direction, 'direction'));
      return seatAfter(ctx, coerce(scope, value, 'seat', arg.span), places);
    },
  };
}

/** The spec's `score` for a seat. */
export function scoreOf(ctx: Context, seat: Expr, span: Span): Expr {
  const node = get(ctx.spec.root, 'score');
  if (!node)
    return ctx.fail(missingKey('To read "score", the spec', 'a "score"', 'score: count(friend)'), span);
  return expanding(ctx, node, span, () => {
    const name = ctx.memo('score', () =>
      defineValue(ctx, 'score', node.span, (scope) => checkNumeric(scope, syntaxOf(ctx, node)), 'score_of'),
    );
    return call(name, ctx.functions.get(name)?.returns ?? 'unknown', seat);
  });
}

/** The function that says whether a seat has a legal move of an action. Lowering writes it. */
export function canName(ctx: Context, action: number): string {
  return ctx.memo(`can ${action}`, () => ctx.claimName(`can_${ctx.names.action[action - 1]}`));
}

function checkCan(site: Call): Expr {
  const { ctx } = site.scope;
  const action = expect(site.scope, site.args[0], 'action');
  return sharing(subjectOf(site, 1, 'can(action, seat)'), 'seat', (seat) => {
    const can = (id: number): Expr => and(isPresent(seat), call(canName(ctx, id), 'boolean', seat));
    if (action.op === 'const') return action.value === 0 ? FALSE : can(action.value);
    return sharing(action, 'action', (asked) =>
      select(
        asked,
        ctx.names.action.map((_, i) => can(i + 1)),
        FALSE,
      ),
    );
  });
}

function checkSuppose({ scope, args, span }: Call): Expr {
  const base: Variable = { name: 'first_event', type: 'number' };
  const supposed = args
    .slice(0, -1)
    .flatMap((arg) => checkStatement({ ...scope, effects: 'supposed', stuck: undefined }, arg));
  const last = args[args.length - 1];
  const asked = checkValue({ ...scope, effects: 'none', stuck: undefined }, last);
  const value = isSet(asked.type) ? coerce(scope, asked, 'boolean', last.span) : asked;
  const effects = [
    declare(base, native('queueSize', 'number')),
    ...supposed,
    run(call(HELPERS.runTriggers, 'void', local(base))),
  ];
  scope.ctx.lookAheads.push({ what: 'This "suppose"', effects: supposed, span });
  return withOwnLocals({ op: 'suppose', type: value.type, effects, value });
}

/** Gives a look-ahead copies of the outer locals that it assigns, so that those assignments are undone too. */
function withOwnLocals(suppose: Extract<Expr, { op: 'suppose' }>): Expr {
  const copies = new Map<Variable, Variable>();
  forEachNode(suppose, (node) => node.op === 'assign' && copies.set(node.variable, { ...node.variable }));
  forEachNode(suppose, (node) => 'binds' in node && copies.delete(node.binds));
  const own = rewrite(suppose, (node) =>
    'variable' in node ? { ...node, variable: copies.get(node.variable) ?? node.variable } : undefined,
  );
  return {
    ...own,
    effects: [...[...copies].map(([outer, copy]) => declare(copy, local(outer))), ...own.effects],
  };
}

export function turnBuiltins(): Builtins {
  return {
    me: { value: ({ me }) => me },
    mover: { value: ({ ctx }) => read(ctx.registers.mover) },
    phase: { value: ({ ctx }) => read(ctx.registers.phase) },
    rules: { value: ({ ctx }) => read(ctx.registers.revision) },
    seats: { value: ({ ctx }) => ctx.every('seat') },
    playing: {
      value: ({ ctx }) =>
        filter(ctx.every('seat'), (seat) => not(read(eliminatedVariable(ctx), seat)), 'seat'),
    },
    rival: aboutSeat('rival', ({ ctx }, seat, span) =>
      alwaysTwo(ctx) ? seatAfter(ctx, seat, 1) : ctx.fail(noSingleRival(), span),
    ),
    rivals: aboutSeat('rivals', ({ ctx }, seat) => rivalsOf(ctx, seat)),
    team: aboutSeat('team', ({ ctx }, seat) => teamOf(ctx, seat)),
    partners: aboutSeat('partners', ({ ctx }, seat) =>
      sharing(seat, 'seat', (own) => filter(teamOf(ctx, own), (other) => binary('!=', other, own), 'other')),
    ),
    score: aboutSeat('score', ({ ctx }, seat, span) => scoreOf(ctx, seat, span)),
    stuck: aboutSeat('stuck', ({ stuck, me }, seat) =>
      stuck && seat === me
        ? stuck
        : sharing(seat, 'seat', (asked) => and(isPresent(asked), call(HELPERS.isStuck, 'boolean', asked))),
    ),
    next: neighbouring('next', 1),
    previous: neighbouring('previous', -1),
    repetitions: {
      usage: 'repetitions or repetitions(seat)',
      arity: [1, 1],
      value: () => native('repetitions', 'number'),
      call: ({ scope, args }) => ({
        op: 'suppose',
        type: 'number',
        effects: [write(scope.ctx.registers.turn, [], expect(scope, args[0], 'seat'))],
        value: native('repetitions', 'number'),
      }),
    },
    cycle_length: { value: () => native('cycleLength', 'number') },
    board_repetitions: { value: () => native('boardRepetitions', 'number') },
    can: { usage: 'can(action) or can(action, seat)', arity: [1, 2], call: checkCan },
    is_capture: {
      value: ({ ctx, isCapture }, span) =>
        isCapture ??
        ctx.fail(wrongUse('is_capture', 'Read it in the "if" or "compulsory" of an action.'), span),
    },
    is_compelled: aboutSeat('is_compelled', (_, seat) =>
      sharing(seat, 'seat', (asked) => and(isPresent(asked), call(HELPERS.isCompelled, 'boolean', asked))),
    ),
    suppose: { usage: 'suppose(effect, …, value)', arity: [2, Infinity], call: checkSuppose },
    as_seat: {
      usage: 'as_seat(seat, value)',
      arity: [2, 2],
      call: ({ scope, args, hint }) =>
        sharing(expect(scope, args[0], 'seat'), 'seat', (me) =>
          checkValue({ ...scope, me, facing: undefined, stuck: undefined }, args[1], hint),
        ),
    },
    inherited: {
      usage: 'inherited(…), inside a definition that overrides another',
      arity: [0, Infinity],
      value: (scope, span) => callInherited({ scope, span, name: 'inherited', args: [] }),
      call: callInherited,
    },
  };
}

function callInherited(site: Call): Expr {
  const { scope, span } = site;
  const parent = scope.body.definition?.inherited;
  if (!parent)
    return scope.ctx.fail(
      wrongUse('inherited', 'Call it only in a definition that overrides one of a parent or a module.'),
      span,
    );
  const { call: invoke, value } = definitionMeaning(scope, parent, span);
  return invoke?.(site) ?? value?.() ?? UNKNOWN;
}
