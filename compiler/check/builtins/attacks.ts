/** Questions that are answered from the pieces' own rays. */
import { notConstant } from '../../diagnostics/catalogue/check.js';
import {
  and,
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
  isPresent,
  items,
  local,
  returns,
  sharing,
  TRUE,
  when,
  write,
} from '../../kernel/build.js';
import type { Expr, Path, Variable } from '../../kernel/nodes.js';
import { mentions, rewrite, some, substitute } from '../../kernel/traverse.js';
import type { Syntax } from '../../parse/syntax.js';
import type { Span } from '../../read/tree.js';
import type { Context } from '../context.js';
import { expect } from '../expression.js';
import { kindAt } from '../members.js';
import type { Ray } from '../model.js';
import type { Call } from '../names.js';
import { pieceRays } from '../rays.js';
import { seatParameter, type Scope } from '../scope.js';
import type { Builtins } from './arguments.js';
import { holds } from './pieces.js';
import { seatAfter } from './turns.js';

const CELLS = { of: 'cell' } as const;

/** A part of a ray for one seat, start and landing. */
export function applyRay<N extends Expr | Path>(ray: Ray, part: N, me: Expr, from: Expr, to: Expr = from): N {
  return substitute(
    [part],
    new Map([
      [ray.me, me],
      [ray.from, from],
      [ray.to, to],
    ]),
  )[0];
}

export function frameOfRay({ board }: Context, ray: Ray, me: Expr, from: Expr): Expr {
  return board.frameOf(applyRay(ray, ray.facing, me, from));
}

export function walkOf(ctx: Context, ray: Ray, me: Expr, from: Expr): Expr {
  return {
    op: 'walk',
    type: CELLS,
    path: applyRay(ray, ray.path, me, from),
    start: from,
    frame: frameOfRay(ctx, ray, me, from),
  };
}

export function traceOf(
  ctx: Context,
  ray: Ray,
  cells: 'passed' | 'taken',
  me: Expr,
  from: Expr,
  to: Expr,
): Expr {
  return {
    op: 'trace',
    type: CELLS,
    path: applyRay(ray, ray.path, me, from),
    start: from,
    end: to,
    frame: frameOfRay(ctx, ray, me, from),
    cells,
  };
}

/** The landing test as it reads when an enemy stands on the cell. */
function landingOnEnemy(ray: Ray): Expr {
  const isTo = (node: Expr): boolean => node.op === 'local' && node.variable === ray.to;
  return rewrite(ray.landing, (node) => {
    if (node.op === 'is' && isTo(node.cell) && !node.kinds) {
      if (node.what === 'empty' || node.what === 'occupied') return node.what === 'empty' ? FALSE : TRUE;
      if (node.seat?.op === 'local' && node.seat.variable === ray.me)
        return node.what === 'owned' ? FALSE : TRUE;
    }
    if (node.op === 'not' && node.value.op === 'const') return node.value.value ? FALSE : TRUE;
    if (node.op !== 'binary') return undefined;
    if (node.operator === '!=' && isTo(node.left) && node.right.op === 'const' && node.right.value === 0)
      return TRUE;
    if (node.operator !== 'and' && node.operator !== 'or') return undefined;
    const decisive = node.operator === 'and' ? FALSE : TRUE;
    if (node.left === decisive || node.right === decisive) return decisive;
    return node.left.op === 'const' ? node.right : node.right.op === 'const' ? node.left : undefined;
  });
}

/** Asks a question with a kindless enemy on the target, unless a real one stands there. */
function withEnemyOn(ctx: Context, target: Expr, seat: Expr, question: () => Expr): Expr {
  const phantom = write(ctx.board.store, [target], cast(seatAfter(ctx, seat, 1), 'number'));
  const effects = [when(isPresent(target), [phantom])];
  return cond(holds(target, 'hostile', seat), question(), {
    op: 'suppose',
    type: 'boolean',
    effects,
    value: question(),
  });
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
  const landing = landingOnEnemy(ray);
  const looksCloser = some(
    landing,
    (node) => ['is', 'ownerAt', 'call'].includes(node.op) && mentions(node, ray.to),
  );
  if (landing !== FALSE) {
    sets.push(
      starts((from) => {
        const lands = (): Expr => (landing === TRUE ? TRUE : applyRay(ray, landing, seat, from, target));
        const origin = applyRay(ray, ray.origin, seat, from);
        return and(
          has(walkOf(ctx, ray, seat, from), target),
          origin,
          looksCloser ? withEnemyOn(ctx, target, seat, lands) : lands(),
        );
      }),
    );
  }
  if (ray.takes) {
    const takes = (from: Expr): Expr =>
      fold(
        'any',
        walkOf(ctx, ray, seat, from),
        (to) =>
          and(
            applyRay(ray, ray.landing, seat, from, to),
            has(traceOf(ctx, ray, 'taken', seat, from, to), target),
          ),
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
  ctx.define(name, 'Whether a ray of the seat could capture on the target.', [seat, target], 'boolean', [
    returns(fold('any', attackers, () => TRUE)),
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
      const attackers = attackersOf(ctx, rays, target, seat);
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
