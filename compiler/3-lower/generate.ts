/** Lists the moves of each action, and answers `can` and `stuck` with the same loops. */
import { FREE_TIER } from '../../runtime/index.js';
import { canName } from '../2-analyze/builtins/turns.js';
import { HELPERS, type Action } from '../2-analyze/model.js';
import {
  and,
  call,
  conjuncts,
  dispatch,
  FALSE,
  isPresent,
  not,
  or,
  read,
  returns,
  runNative,
  TRUE,
  when,
  write,
} from '../ir/build.js';
import type { Expr, Statement, Type } from '../ir/nodes.js';
import { Loops, type Leaf, type LoopSettings } from './loops.js';
import { defineFunction, perform, transient, type Lowering } from './lowering.js';
import { pauseStores } from '../2-analyze/pause-stores.js';

/** The moves of a tier hide those of the later ones. */
export interface Tier {
  readonly priority: number;
  readonly isCompulsory: boolean;
}

export function tiersOf(actions: readonly Action[]): Tier[] {
  const ordinary = actions.filter(({ free }) => !free);
  const priorities = [...new Set(ordinary.map(({ priority }) => priority))].sort((a, b) => b - a);
  return priorities.flatMap((priority) => {
    const compels = ordinary.some((action) => action.priority === priority && action.compulsory);
    return (compels ? [true, false] : [false]).map((isCompulsory) => ({ priority, isCompulsory }));
  });
}

/** The action with only its compulsory moves. */
function compelled(action: Action): Action[] {
  const { compulsory, conditions, name, free } = action;
  if (!compulsory || free) return [];
  return [{ ...action, name: `compulsory_${name}`, conditions: [...conditions, conjuncts(compulsory)] }];
}

/** The loops for one kind's moves, as the body of a function. */
interface KindMoves {
  readonly name: string;
  readonly about: string;
  body(me: Expr): Statement[];
}

/** The body of a function that goes through an action's moves. `perKind` makes and calls the function for one kind. */
function movesOf(
  lowering: Lowering,
  action: Action,
  me: Expr,
  leaf: Leaf,
  perKind: (moves: KindMoves) => Statement[],
  settings?: LoopSettings,
): Statement[] {
  const { ctx } = lowering;
  const loops = new Loops(lowering, action, me, leaf, settings);
  if (action.rays.length === 0) return loops.start((values) => loops.choose(values));
  return loops.start(() =>
    [...new Set(action.rays.map(({ kind }) => kind))].flatMap((kind) => {
      const rays = action.rays.filter((ray) => ray.kind === kind);
      const { name, moves, span } = ctx.kinds[kind - 1];
      return perKind({
        name: `${name}_${action.name}`,
        about: ctx.site(`pieces.${name}.moves`, moves?.span ?? span),
        body: (seat) => new Loops(lowering, action, seat, leaf, settings).moveKind(kind, rays),
      });
    }),
  );
}

function defineOffer(lowering: Lowering, action: Action): string {
  const { ctx } = lowering;
  const define = (name: string, about: string, body: (me: Expr) => Statement[]): string =>
    defineFunction(ctx, ctx.claimName(`offer_${name}`), about, { me: 'seat' }, 'void', body);
  return define(action.name, action.about, (me) =>
    movesOf(
      lowering,
      action,
      me,
      (_, move) => [runNative('offer', move)],
      ({ name, about, body }) => perform(define(name, about, body), me),
      { mergesRoutes: true },
    ),
  );
}

export function defineGenerators(lowering: Lowering): void {
  const { ctx, game } = lowering;
  const offers = (actions: readonly Action[]): [Action, string][] =>
    actions.map((action) => [action, defineOffer(lowering, action)]);
  const [all, compulsory] = [offers(game.actions), offers(game.actions.flatMap(compelled))];
  defineFunction(
    ctx,
    'listPseudoLegal',
    'Lists the pseudo-legal moves of one tier: those that pass "if" and "choose".',
    { me: 'seat', tier: 'number' },
    'void',
    (me, tier) => {
      const offer = (among: typeof all, test: (action: Action) => boolean): Statement[] =>
        among.flatMap(([action, name]) => (test(action) ? perform(name, me) : []));
      const tiers = tiersOf(game.actions).map(({ priority, isCompulsory }) =>
        offer(
          isCompulsory ? compulsory : all,
          ({ free, question, priority: own }) => !free && !question && own === priority,
        ),
      );
      const answers = all.filter(([{ question }]) => question);
      if (answers.length > 0) {
        const open = read(pauseStores(ctx).question);
        const answering = dispatch(
          open,
          answers[0][0].id,
          answers.map(([, name]) => perform(name, me)),
        );
        tiers[0] = [when(isPresent(open), answering, tiers[0])];
      }
      return dispatch(tier, FREE_TIER, [offer(all, ({ free }) => free), ...tiers]);
    },
  );
}

export interface MoveSearch extends LoopSettings {
  readonly action: Action;
  /** Of a move's arguments. */
  test(args: readonly Expr[]): Expr;
}

/** Defines a function of `me` and further parameters, which says whether some move passes a test. */
export function defineSearch(
  lowering: Lowering,
  name: string,
  about: string,
  parameters: Readonly<Record<string, Type>>,
  searchOf: (me: Expr, ...given: Expr[]) => MoveSearch,
): string {
  const { ctx } = lowering;
  return defineFunction(
    ctx,
    ctx.claimName(name),
    about,
    { me: 'seat', ...parameters },
    'boolean',
    (me, ...given) => {
      const search = searchOf(me, ...given);
      const leaf: Leaf = (_, __, args) => [when(search.test(args), [returns(TRUE)])];
      return [...movesOf(lowering, search.action, me, leaf, ({ body }) => body(me), search), returns(FALSE)];
    },
  );
}

function defineCan(lowering: Lowering, action: Action, name: string, isLegal: string | undefined): string {
  const { ctx } = lowering;
  const define = (claimed: string, about: string, body: (me: Expr) => Statement[]): string =>
    defineFunction(ctx, claimed, about, { me: 'seat' }, 'boolean', (me) => [...body(me), returns(FALSE)]);
  const leaf: Leaf = (me, move) =>
    isLegal ? [when(call(isLegal, 'boolean', me, move), [returns(TRUE)])] : [returns(TRUE)];
  return define(name, action.about, (me) =>
    movesOf(lowering, action, me, leaf, ({ name: kind, about, body }) => [
      when(call(define(ctx.claimName(`can_${kind}`), about, body), 'boolean', me), [returns(TRUE)]),
    ]),
  );
}

export function defineAbilities(lowering: Lowering, isLegal: string): void {
  const { ctx, game, fallible } = lowering;
  const can = (action: Action, name: string): string =>
    defineCan(lowering, action, name, fallible.has(game.actions[action.id - 1]) ? isLegal : undefined);
  const anyOf = (names: readonly string[], me: Expr): Expr =>
    or(...names.map((name) => call(name, 'boolean', me)));
  const names = game.actions.map((action) => can(action, canName(ctx, action.id)));
  const ordinary = names.filter((_, i) => !game.actions[i].free);
  defineFunction(
    ctx,
    HELPERS.isStuck,
    'Whether a seat has no action, free ones aside.',
    { me: 'seat' },
    'boolean',
    (me) => [returns(not(anyOf(ordinary, me)))],
  );

  const compulsory = game.actions
    .flatMap(compelled)
    .map((action) => can(action, ctx.claimName(`can_${action.name}`)));
  defineFunction(
    ctx,
    HELPERS.isCompelled,
    'Whether a seat has a compulsory move.',
    { me: 'seat' },
    'boolean',
    (me) => {
      if (compulsory.length === 0) return [returns(FALSE)];
      // The conditions of those moves may ask this too.
      const isAsking = transient(lowering, 'asking_about_compulsion', 'boolean');
      const effects = [write(isAsking, [], TRUE)];
      return [
        returns(
          and(not(read(isAsking)), { op: 'suppose', type: 'boolean', effects, value: anyOf(compulsory, me) }),
        ),
      ];
    },
  );
}
