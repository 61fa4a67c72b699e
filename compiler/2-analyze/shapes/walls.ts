/** A piece with a shape neither lies across a wall nor slides through one. */
import { fold, not, sharing, TRUE } from '../../ir/build.js';
import type { Expr } from '../../ir/nodes.js';
import type { Context } from '../context.js';
import { sitesIn } from '../sites/declare.js';
import { hasWalls, isWall } from '../sites/walls.js';
import { placementAt } from './effects.js';
import { shapesIn, type Pose } from './shapes.js';
import { anchorOf, listed, offsetsOf, poseOf, siteAt, spotOf } from './tables.js';

/** From the anchor, the edges and corners that lie between the cells of a pose. */
function innerOffsets(ctx: Context, pose: Pose): number[] {
  const [shapes, sites] = [shapesIn(ctx)!, sitesIn(ctx)!];
  if (ctx.kinds[pose.kind - 1].on !== 'cell') return [];
  const cells = shapes.firstPlace(pose)!.map((site) => site - 1);
  const rim = new Set(sites.rim());
  const around = new Set(
    cells.flatMap((cell) => [...sites.touching(cell, 'edge'), ...sites.touching(cell, 'corner')]),
  );
  return [...around]
    .filter((site) => !rim.has(site) && sites.touching(site, 'cell').every((cell) => cells.includes(cell)))
    .map((site) => shapes.spots[site] - shapes.spots[cells[0]]);
}

/** Whether no wall lies between the cells of a placement. */
export function clearsWalls(ctx: Context, placement: Expr): Expr {
  if (!hasWalls(ctx)) return TRUE;
  const offsets = ctx.memo('inner offsets', () =>
    shapesIn(ctx)!.poses.map((pose) => innerOffsets(ctx, pose)),
  );
  if (offsets.every(({ length }) => length === 0)) return TRUE;
  return sharing(placement, 'placement', (code) =>
    fold(
      'all',
      listed(ctx, 'inner_offsets', () => [[], ...offsets], poseOf(ctx, code)),
      (offset) => not(isWall(ctx, siteAt(ctx, spotOf(ctx, anchorOf(ctx, code)), offset))),
      'offset',
    ),
  );
}

/** Whether a test holds for what each cell of the piece on `from` crosses, as its anchor crosses one site. */
export function crossingWhole(ctx: Context, from: Expr, crossed: Expr, test: (site: Expr) => Expr): Expr {
  const offsets = offsetsOf(ctx, poseOf(ctx, placementAt(ctx, from)));
  return fold('all', offsets, (offset) => test(siteAt(ctx, spotOf(ctx, crossed), offset)), 'offset');
}
