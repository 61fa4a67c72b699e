/** A ray as IR expressions, for one seat and start. */
import type { Expr, Path } from '../ir/nodes.js';
import { substitute } from '../ir/traverse.js';
import type { Context } from './context.js';
import type { Ray } from './model.js';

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
