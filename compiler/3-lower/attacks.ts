/** A cell is attacked if a legal move would capture there. This lowers each action's share of that test. */
import { isAt } from '../2-analyze/board-changes.js';
import { pieceCode } from '../2-analyze/assignment.js';
import { looksAt, rayAttacksOf, withEnemyOn, type RayAttack } from '../2-analyze/builtins/attacks.js';
import { seatAfter } from '../2-analyze/builtins/turns.js';
import type { Context } from '../2-analyze/context.js';
import { HELPERS, type Action } from '../2-analyze/model.js';
import { Survey } from '../2-analyze/ray-analysis/survey.js';
import { deciderOf, seatingsOf } from '../2-analyze/ray-analysis/tests.js';
import { bodyOf, leadsTo, rejects } from '../2-analyze/reach.js';
import { asksAboutAttacks } from '../2-analyze/rule-facts.js';
import { choosingOf } from '../2-analyze/rules/actions.js';
import { cellArgument } from '../2-analyze/rules/amendments.js';
import { passesChoices } from '../2-analyze/rules/permission.js';
import { rayForks, routeFunctionsOf } from '../2-analyze/rules/routes.js';
import {
  and,
  binary,
  call,
  cond,
  constant,
  equal,
  FALSE,
  fold,
  holds,
  isPresent,
  kindAt,
  local,
  not,
  or,
  range,
  read,
  returns,
  TRUE,
  when,
  write,
} from '../ir/build.js';
import type { Expr, Store, Variable } from '../ir/nodes.js';
import { isStatic, standing, type Knowledge } from '../ir/simplify.js';
import { mentions, substitute } from '../ir/traverse.js';
import { effectsOf } from './apply-move.js';
import { capturesOf, wouldCapture } from './captures.js';
import { defineSearch } from './generate.js';
import { Handover } from './handover.js';
import { defineFunction, type Lowering } from './lowering.js';

export function defineAttacks(lowering: Lowering): void {
  const { ctx } = lowering;
  const eliminated = ctx.recall<Store>('eliminated');
  defineFunction(
    ctx,
    HELPERS.mayAttack,
    'Whether a seat still plays.',
    { 'seat?': 'seat' },
    'boolean',
    (seat) => [returns(eliminated ? not(read(eliminated, seat)) : TRUE)],
  );
  const handover = new Handover(lowering);
  for (const attack of rayAttacksOf(ctx)) defineRayAttack(lowering, handover, attack);
  defineOtherAttacks(lowering, handover);
}

/** The `ensure` conditions that an attack must meet. Those that test attacks are left out, so a pinned piece checks. */
function bindingEnsures(ctx: Context, { ensures }: Action): string[] {
  return ensures.map(({ name }) => name).filter((name) => !asksAboutAttacks(ctx, bodyOf(ctx, name)));
}

const mayReject = (ctx: Context, { effects }: Action): boolean =>
  leadsTo(ctx, bodyOf(ctx, effects), rejects(ctx));

/** Makes a move with an enemy piece on the target, tests that it captures there and is legal, and unmakes it. */
function trial(lowering: Lowering, action: Action, me: Expr, args: readonly Expr[], target: Expr): Expr {
  const { ctx } = lowering;
  const kind = constant(ctx.kinds.findIndex(({ neutral }) => !neutral) + 1, 'kind');
  const standIn = write(ctx.board.store, [target], pieceCode(ctx.ownerBits, kind, seatAfter(ctx, me, 1)));
  const stands = and(
    mayReject(ctx, action) ? binary('<=', read(ctx.registers.refusal), constant(0)) : TRUE,
    ...bindingEnsures(ctx, action).map((name) => call(name, 'boolean', me, ...args)),
  );
  const isReal = and(holds(target, 'hostile', me), isPresent(kindAt(target)));
  const effects = [when(not(isReal), [standIn]), ...effectsOf(lowering, action, me, args)];
  return wouldCapture(lowering, target, effects, stands);
}

function defineRayAttack(lowering: Lowering, handover: Handover, attack: RayAttack): void {
  const { ctx, game } = lowering;
  const params = {
    'seat?': 'seat',
    from: 'cell',
    'to?': 'cell',
    'target?': 'cell',
    route: 'number',
  } as const;
  const actions = game.actions.filter(
    ({ rays, free, attacks }) => rays.includes(attack.ray) && attacks && !free,
  );
  defineFunction(ctx, attack.allows, attack.ray.about, params, 'boolean', (seat, from, to, target, route) => {
    const allows = (action: Action): Expr => {
      const victim: Variable = attack.lands ? action.args[1].variable : { name: 'target', type: 'cell' };
      const values = new Map([
        [action.me, seat],
        [action.args[0].variable, from],
        [action.args[1].variable, to],
        [action.route, route],
        [victim, target],
      ]);
      return substitute([captureTest(lowering, handover, action, attack, victim)], values)[0];
    };
    return [returns(or(...actions.map((action) => and(handover.offers(action, actions), allows(action)))))];
  });
}

/** In terms of the action's own variables, and of the victim's cell. */
function captureTest(
  lowering: Lowering,
  handover: Handover,
  action: Action,
  attack: RayAttack,
  victim: Variable,
): Expr {
  const { ctx } = lowering;
  const { ray, lands } = attack;
  const captures = capturesOf(lowering, action);
  const [me, from, to] = [action.me, ...action.args.map(({ variable }) => variable)];
  const isSure = lands ? captures.lands : captures.takes;
  if (!isSure && captures.elsewhere !== true && captures.elsewhere !== victim) return FALSE;

  const isCapture: Knowledge = (node) => (isAt(node, action.isCapture) ? TRUE : undefined);
  const circumstances = {
    known: [isCapture, standing(local(victim), 'enemy', local(me))],
    ignores: (test: Expr) => handover.cannotForesee(test),
  };
  const offered = passesChoices(ctx, action, ray, circumstances);
  const mayFail = !isSure || bindingEnsures(ctx, action).length > 0 || mayReject(ctx, action);
  const args = action.args.map(({ variable }) => local(variable));
  let test = holdsEverywhere(ctx, action, attack, offered) ? TRUE : offered;
  if (mayFail && captures.canBeTried && !action.args.some(({ subset }) => subset)) {
    const also = trial(lowering, action, local(me), args, local(victim));
    test = passesChoices(ctx, action, ray, { ...circumstances, also });
  }
  test = substitute([test], new Map([[action.isCapture, TRUE]]))[0];
  const listed = routeFunctionsOf(ctx).get(ray);
  if (listed && mentions(test, action.route) && (lands || !rayForks(ctx, ray, false))) {
    const last = binary('-', call(listed.count, 'number', local(me), local(from), local(to)), constant(1));
    const onRoute = (route: Expr): Expr => substitute([test], new Map([[action.route, route]]))[0];
    test = fold('any', range('number', constant(0), last), onRoute, 'route');
  }
  const asked = test;
  if (lands && looksAt(ctx, offered, victim)) test = withEnemyOn(ctx, local(victim), local(me), () => asked);
  return handover.asSeat(local(me), [offered], test, TRUE);
}

/** Whether a condition on the cells alone holds wherever the ray can land, as that of a forced promotion does. */
function holdsEverywhere(ctx: Context, { me, args }: Action, { ray }: RayAttack, test: Expr): boolean {
  if (test.op === 'const' || !isStatic(test, ctx.functions)) return false;
  const decide = deciderOf(ctx, test, [me, args[0].variable, args[1].variable]);
  const survey = Survey.of(ctx, ray);
  return seatingsOf(ctx).every((seating) =>
    ctx.names.cell.every((_, i) =>
      survey.possibleCells(seating, i + 1).ends.every((to) => decide(seating.count, seating.seat, i + 1, to)),
    ),
  );
}

/** Attacks that no ray describes, such as shots and custodial captures. These are found by making each move. */
function defineOtherAttacks(lowering: Lowering, handover: Handover): void {
  const { ctx, game } = lowering;
  const rules = [...ctx.functions.values()].flatMap(({ body }) => body);
  const isAsked = asksAboutAttacks(ctx, [...rules, ...game.actions.flatMap(choosingOf)]);
  const params = { 'seat?': 'seat', 'target?': 'cell', 'from?': 'cell' } as const;
  const about = 'Whether a seat could capture on the target other than by a ray.';
  defineFunction(ctx, HELPERS.attacksOtherwise, about, params, 'boolean', (seat, target, from) => {
    const actions = isAsked && ctx.kinds.some(({ neutral }) => !neutral) ? game.actions : [];
    const searches = actions.flatMap((action) => {
      const { elsewhere, canBeTried } = capturesOf(lowering, action);
      const isByRay = action.rays.length > 0 && elsewhere === action.args[1].variable;
      if (!elsewhere || isByRay || !canBeTried || !action.attacks || action.free) return [];
      const start = cellArgument(action.args, 'from')?.variable;
      const search = defineSearch(
        lowering,
        `${action.name}_attacks`,
        action.about,
        { target: 'cell', 'from?': 'cell' },
        (me, victim, origin) => ({
          action: {
            ...action,
            phase: 0,
            conditions: [
              [typeof elsewhere === 'object' ? equal(local(elsewhere), victim) : TRUE],
              [or(not(isPresent(origin)), start ? equal(local(start), origin) : FALSE)],
              ...action.conditions.map((tests) => tests.filter((test) => !handover.cannotForesee(test))),
            ],
          },
          isCapture: TRUE,
          test: (args) => trial(lowering, action, me, args, victim),
        }),
      );
      const finds = (): Expr => call(search, 'boolean', seat, target, from);
      return handover.asSeat(seat, choosingOf(action), withEnemyOn(ctx, target, seat, finds), FALSE);
    });
    return [
      returns(
        searches.length === 0 ? FALSE : cond(and(isPresent(seat), isPresent(target)), or(...searches), FALSE),
      ),
    ];
  });
}
