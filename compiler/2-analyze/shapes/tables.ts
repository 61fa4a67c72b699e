/** Placements as IR: their parts, and the sites that they cover. */
import { binary, cast, constant, equal, gather, items, lookup, sharing, TRUE } from '../../ir/build.js';
import type { Expr, SetTable, Table, Type } from '../../ir/nodes.js';
import type { Context } from '../context.js';
import { shapesIn, type Pose } from './shapes.js';

export const PLACEMENTS = { of: 'placement' } as const;

/** Looks up a list of numbers, which is made once. */
export function entry(
  ctx: Context,
  name: string,
  type: Type,
  values: () => readonly number[],
  index: Expr,
): Expr {
  const table = ctx.memo(`shape table ${name}`, (): Table => {
    const made = values();
    return { name, extents: [made.length], values: made };
  });
  return lookup(table, type, index);
}

export function listed(
  ctx: Context,
  name: string,
  sets: () => readonly (readonly number[])[],
  index: Expr,
): Expr {
  const table = ctx.memo(`shape sets ${name}`, (): SetTable => {
    const made = sets();
    return { name, extents: [made.length], sets: made };
  });
  return { op: 'listed', type: { of: 'number' }, table, index: [index] };
}

/** Poses are numbered from 1, so that `none` has a pose with no kind and no sites. */
export function byPose(
  ctx: Context,
  name: string,
  type: Type,
  value: (pose: Pose) => number,
  pose: Expr,
): Expr {
  return entry(ctx, name, type, () => [0, ...shapesIn(ctx)!.poses.map(value)], pose);
}

export function posesOf(ctx: Context, kind: Expr): Expr {
  const { poses } = shapesIn(ctx)!;
  const ofKind = (id: number): number[] => poses.flatMap((pose, i) => (pose.kind === id ? [i + 1] : []));
  return listed(ctx, 'poses_of_kind', () => [[], ...ctx.kinds.map((_, i) => ofKind(i + 1))], kind);
}

export function offsetsOf(ctx: Context, pose: Expr): Expr {
  return listed(ctx, 'pose_offsets', () => [[], ...shapesIn(ctx)!.poses.map(({ offsets }) => offsets)], pose);
}

export function spotOf(ctx: Context, site: Expr): Expr {
  const { spots } = shapesIn(ctx)!;
  // `none` borrows a spot, so that no look-up leaves its table.
  return entry(ctx, 'spot_of', 'number', () => [spots[0], ...spots], site);
}

export function siteAt(ctx: Context, spot: Expr, offset: Expr): Expr {
  return entry(ctx, 'site_at', 'cell', () => shapesIn(ctx)!.sites, binary('+', spot, offset));
}

export function classOf(ctx: Context, site: Expr): Expr {
  const { classes } = shapesIn(ctx)!.lattice;
  return new Set(classes).size === 1
    ? constant(1)
    : entry(ctx, 'class_of', 'number', () => [0, ...classes], site);
}

/** Whether a pose's anchor may lie on a site: a triangle that points up cannot lie on one that points down. */
export function suits(ctx: Context, pose: Expr, site: Expr): Expr {
  const sort = classOf(ctx, site);
  return sort.op === 'const'
    ? TRUE
    : equal(
        sort,
        byPose(ctx, 'anchor_class', 'number', ({ classes }) => classes[0], pose),
      );
}

export function placementOf(ctx: Context, pose: Expr, anchor: Expr): Expr {
  return binary(
    '|',
    binary('<<', pose, constant(shapesIn(ctx)!.siteBits)),
    cast(anchor, 'number'),
    'placement',
  );
}

export const poseOf = (ctx: Context, placement: Expr): Expr =>
  binary('>>', cast(placement, 'number'), constant(shapesIn(ctx)!.siteBits));

export const anchorOf = (ctx: Context, placement: Expr): Expr =>
  binary('&', cast(placement, 'number'), constant(2 ** shapesIn(ctx)!.siteBits - 1), 'cell');

export const kindOf = (ctx: Context, placement: Expr): Expr =>
  byPose(ctx, 'kind_of_pose', 'kind', ({ kind }) => kind, poseOf(ctx, placement));

export function sitesCovered(ctx: Context, placement: Expr): Expr {
  return sharing(placement, 'placement', (code) =>
    sharing(spotOf(ctx, anchorOf(ctx, code)), 'spot', (spot) =>
      gather(
        offsetsOf(ctx, poseOf(ctx, code)),
        (offset) => items('cell', siteAt(ctx, spot, offset)),
        'offset',
      ),
    ),
  );
}
