/** Where pieces can go, and what they can capture. */
import { notConstant } from '../../diagnostics/catalogue/check.js';
import {
  and,
  binary,
  call,
  cast,
  cond,
  constant,
  equal,
  FALSE,
  filter,
  fold,
  gather,
  has,
  holds,
  isPresent,
  items,
  kindAt,
  local,
  or,
  range,
  returns,
  sharing,
  TRUE,
  when,
  write,
} from '../../ir/build.js';
import { summarise } from '../../ir/effects.js';
import type { Expr, Variable } from '../../ir/nodes.js';
import { simplify, standing } from '../../ir/simplify.js';
import { mentions, some } from '../../ir/traverse.js';
import type { Syntax } from '../../1-parse/syntax/syntax.js';
import type { Span } from '../../1-parse/read/tree.js';
import type { Context } from '../context.js';
import { expect } from '../expression.js';
import { HELPERS, type Ray } from '../model.js';
import type { Call } from '../names.js';
import { pieceRays } from '../rays.js';
import { cellsOfRoute, rayForks, routeFunctions } from '../rules/routes.js';
import { seatParameter, type Scope } from '../scope.js';
import { applyRay, walkOf } from '../walks.js';
import type { Builtins } from './arguments.js';
import { seatAfter } from './turns.js';
import { slid } from '../shapes/effects.js';
import { hasShape } from '../shapes/rays.js';
import { sitesCovered } from '../shapes/tables.js';

const CELLS = { of: 'cell' } as const;

/** A way in which a ray captures: by landing on its victim, or by taking it on the way. */
export interface RayAttack {
  readonly ray: Ray;
  readonly lands: boolean;
  /** `(seat, from, to, target, route)`: whether the ray's action allows the capture. Lowering writes it. */
  readonly allows: string;
}

export function rayAttacksOf(ctx: Context): RayAttack[] {
  return ctx.memo('ray attacks', () => []);
}

function isAllowed(ctx: Context, ray: Ray, lands: boolean, ...args: Expr[]): Expr {
  if (ray.kind === 0) return TRUE;
  const attacks = rayAttacksOf(ctx);
  let attack = attacks.find((known) => known.ray === ray && known.lands === lands);
  if (!attack) {
    attack = { ray, lands, allows: ctx.claimName(`${ctx.kinds[ray.kind - 1].name}_may_capture`) };
    attacks.push(attack);
  }
  return call(attack.allows, 'boolean', ...args);
}

/** Whether a test may read what stands on a cell, other than its kind. */
export function looksAt(ctx: Context, test: Expr, cell: Variable): boolean {
  const readsBoard = (node: Expr): boolean => summarise(ctx.functions).of(node).readsBoard;
  return some(
    test,
    (node) =>
      (['is', 'ownerAt', 'line', 'group'].includes(node.op) || (node.op === 'call' && readsBoard(node))) &&
      mentions(node, cell),
  );
}

/** Asks a question with a kindless enemy on the target, unless a real one stands there. */
export function withEnemyOn(ctx: Context, target: Expr, seat: Expr, question: () => Expr): Expr {
  const phantom = write(ctx.board.store, [target], cast(seatAfter(ctx, seat, 1), 'number'));
  const effects = [when(isPresent(target), [phantom])];
  return cond(holds(target, 'hostile', seat), question(), {
    op: 'suppose',
    type: 'boolean',
    effects,
    value: question(),
  });
}

/** Whether a piece with a shape can land with any of its sites on the target. */
function covers(ctx: Context, ray: Ray, target: Expr, seat: Expr, from: Expr): Expr {
  const landsOn = (to: Expr): Expr =>
    and(
      has(sitesCovered(ctx, slid(ctx, from, to)), target),
      applyRay(ray, ray.landing, seat, from, to),
      isAllowed(ctx, ray, false, seat, from, to, target, constant(0)),
    );
  return and(
    applyRay(ray, ray.origin, seat, from),
    withEnemyOn(ctx, target, seat, () => fold('any', walkOf(ctx, ray, seat, from), landsOn, 'to')),
  );
}

function attackersBy(ctx: Context, ray: Ray, target: Expr, seat: Expr): Expr[] {
  const starts = (test: (from: Expr) => Expr): Expr =>
    filter(
      ctx.every('cell'),
      (from) =>
        and(holds(from, 'owned', seat, ray.kind ? [constant(ray.kind, 'kind')] : undefined), test(from)),
      'from',
    );
  const sets: Expr[] = [];
  const landing = simplify(ray.landing, ctx.functions, standing(local(ray.to), 'enemy', local(ray.me)));
  if (hasShape(ctx, ray.kind)) sets.push(starts((from) => covers(ctx, ray, target, seat, from)));
  else if (landing !== FALSE) {
    sets.push(
      starts((from) => {
        const lands = (): Expr => (landing === TRUE ? TRUE : applyRay(ray, landing, seat, from, target));
        return and(
          has(walkOf(ctx, ray, seat, from), target),
          applyRay(ray, ray.origin, seat, from),
          looksAt(ctx, landing, ray.to) ? withEnemyOn(ctx, target, seat, lands) : lands(),
          isAllowed(ctx, ray, true, seat, from, target, target, constant(0)),
        );
      }),
    );
  }
  if (ray.takes) {
    const takesOn = (from: Expr, to: Expr, route: Expr): Expr =>
      and(
        has(cellsOfRoute(ctx, ray, 'taken', seat, from, to, route), target),
        isAllowed(ctx, ray, false, seat, from, to, target, route),
      );
    const takesSomehow = (from: Expr, to: Expr): Expr => {
      if (!rayForks(ctx, ray, false)) return takesOn(from, to, constant(0));
      const last = binary('-', call(routeFunctions(ctx, ray).count, 'number', seat, from, to), constant(1));
      return fold('any', range('number', constant(0), last), (route) => takesOn(from, to, route), 'route');
    };
    const takes = (from: Expr): Expr =>
      fold(
        'any',
        walkOf(ctx, ray, seat, from),
        (to) => and(applyRay(ray, ray.landing, seat, from, to), takesSomehow(from, to)),
        'to',
      );
    sets.push(
      starts((from) =>
        and(
          applyRay(ray, ray.origin, seat, from),
          withEnemyOn(ctx, target, seat, () => takes(from)),
        ),
      ),
    );
  }
  return sets;
}

function attackersOf(ctx: Context, rays: readonly Ray[], target: Expr, seat: Expr): Expr {
  const sets = rays.flatMap((ray) => attackersBy(ctx, ray, target, seat));
  return sets.length === 0 ? items('cell') : { op: 'union', type: CELLS, sets };
}

/** Whether a capture that no ray shows is made from a cell, or from anywhere if that is `none`. */
const attacksOtherwise = (seat: Expr, target: Expr, from: Expr): Expr =>
  call(HELPERS.attacksOtherwise, 'boolean', seat, target, from);

const mayAct = (seat: Expr): Expr => call(HELPERS.mayAttack, 'boolean', seat);

function raysNamed(scope: Scope, syntax: Syntax | undefined, span: Span): readonly Ray[] {
  const { ctx } = scope;
  if (!syntax) return pieceRays(ctx, span);
  const ray = expect(scope, syntax, 'ray');
  if (ray.op !== 'const' || ray.value === 0) {
    if (!ctx.reporter.hasErrors && ray.op !== 'cast') ctx.fail(notConstant('The ray'), syntax.span);
    return [];
  }
  const loose = ctx.rays.filter(({ id, kind }) => id === ray.value && kind === 0);
  return loose.length > 0 ? loose : pieceRays(ctx, span).filter(({ id }) => id === ray.value);
}

/** Adds `attacked(seat, target)` if a rule asked for it. It comes last because the rays themselves may ask. */
export function defineAttacked(ctx: Context): void {
  const name = ctx.recall<string>('attacked');
  if (name === undefined) return;
  const seat: Variable = { ...seatParameter('seat'), present: false };
  const target: Variable = { name: 'target', type: 'cell' };
  const attackers = attackersOf(ctx, pieceRays(ctx, ctx.spec.root.span), local(target), local(seat));
  const otherwise = attacksOtherwise(local(seat), local(target), constant(0, 'cell'));
  ctx.define(name, 'Whether the seat could capture on the target.', [seat, target], 'boolean', [
    returns(
      and(
        mayAct(local(seat)),
        or(
          fold('any', attackers, () => TRUE),
          otherwise,
        ),
      ),
    ),
  ]);
}

function checkAttack({ scope, args, span }: Call, wantsCells: boolean): Expr {
  const { ctx } = scope;
  const seats = expect(scope, args[1], { of: 'seat' });
  const rays = wantsCells || args.length > 2 ? raysNamed(scope, args[2], span) : undefined;
  return sharing(expect(scope, args[0], 'cell'), 'target', (target) => {
    const ask = (seat: Expr): Expr => {
      if (!rays)
        return call(
          ctx.memo('attacked', () => ctx.claimName('attacked')),
          'boolean',
          seat,
          target,
        );
      const byRays = attackersOf(ctx, rays, target, seat);
      const isOther = (from: Expr): Expr =>
        and(holds(from, 'owned', seat), attacksOtherwise(seat, target, from));
      const sets = [byRays, filter(ctx.every('cell'), isOther, 'from')];
      const attackers = cond(
        mayAct(seat),
        args.length > 2 ? byRays : { op: 'union', type: CELLS, sets },
        items('cell'),
      );
      return wantsCells ? attackers : fold('any', attackers, () => TRUE);
    };
    if (seats.op === 'items' && seats.items.length === 1) return sharing(seats.items[0], 'seat', ask);
    return wantsCells ? gather(seats, ask, 'seat') : fold('any', seats, ask, 'seat');
  });
}

function checkReach({ scope, args, span }: Call): Expr {
  const { ctx } = scope;
  const rays = raysNamed(scope, args[1], span);
  return sharing(expect(scope, args[0], 'cell'), 'from', (from) => {
    const kinds = [...new Set(rays.map(({ kind }) => kind))];
    const walksOf = (kind: number): Expr => {
      const sets = rays.filter((ray) => ray.kind === kind).map((ray) => walkOf(ctx, ray, scope.me, from));
      return sets.length === 1 ? sets[0] : { op: 'union', type: CELLS, sets };
    };
    if (kinds.length === 1) return walksOf(kinds[0]);
    // Several kinds have a ray of this name, so the piece that stands there decides.
    return kinds.reduceRight(
      (others, kind) => cond(equal(kindAt(from), constant(kind, 'kind')), walksOf(kind), others),
      items('cell'),
    );
  });
}

export function attackBuiltins(): Builtins {
  return {
    attacked: {
      usage: 'attacked(cell, seat) or attacked(cell, seat, ray)',
      arity: [2, 3],
      call: (site) => checkAttack(site, false),
    },
    attackers: {
      usage: 'attackers(cell, seat) or attackers(cell, seat, ray)',
      arity: [2, 3],
      call: (site) => checkAttack(site, true),
    },
    reach: { usage: 'reach(cell, ray)', arity: [2, 2], call: checkReach },
  };
}
