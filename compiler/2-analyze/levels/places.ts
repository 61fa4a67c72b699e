/** Where the pieces of a level lie, if not just on the cell of their character: shapes, and pieces on edges or corners. */
import type { Point, SiteSort } from '../../../runtime/index.js';
import type { Context } from '../context.js';
import { shapesIn, type Shapes } from '../shapes/shapes.js';
import { sitesIn } from '../sites/declare.js';

const MOST_TRIES = 100_000;
/** The least cosine between two ways that count as one. */
const SAME_WAY = 0.99;

/** Placements of a kind that cover just these sites, which count from 0. The first in reading order wins. */
function parted(shapes: Shapes, kind: number, sites: readonly number[]): number[] | undefined {
  const inOrder = sites.toSorted((a, b) => shapes.spots[a] - shapes.spots[b]);
  const left = new Set(sites);
  let tries = 0;
  const from = (start: number): number[] | undefined => {
    const place = inOrder.findIndex((site, i) => i >= start && left.has(site));
    if (place < 0) return [];
    const anchor = inOrder[place];
    for (const [index, pose] of shapes.poses.entries()) {
      if (pose.kind !== kind || pose.classes[0] !== shapes.lattice.classes[anchor]) continue;
      const covered = pose.offsets.map((offset) => shapes.sites[shapes.spots[anchor] + offset] - 1);
      if (!covered.every((site) => left.has(site)) || ++tries > MOST_TRIES) continue;
      for (const site of covered) left.delete(site);
      const rest = from(place + 1);
      if (rest) return [((index + 1) << shapes.siteBits) | (anchor + 1), ...rest];
      for (const site of covered) left.add(site);
    }
    return undefined;
  };
  return from(0);
}

/**
 * By site from 0, the placement that has its anchor there. `own` are the characters of the kind. Each keeps its pieces
 * apart from the others', unless a piece needs several, as when it lies partly on a goal.
 */
export function shapesOfLevel(
  ctx: Context,
  kind: number,
  signs: readonly string[],
  own: readonly string[],
): number[] | undefined {
  const shapes = shapesIn(ctx)!;
  const sitesOf = (wanted: readonly string[]): number[] =>
    signs.flatMap((sign, site) => (wanted.includes(sign) ? site : []));
  const alone = own.map((sign) => parted(shapes, kind, sitesOf([sign])));
  const mixed = parted(shapes, kind, sitesOf(own.filter((_, i) => !alone[i])));
  const placements = mixed
    ? [...alone.flatMap((some) => some ?? []), ...mixed]
    : parted(shapes, kind, sitesOf(own));
  if (!placements) return undefined;
  const row = signs.map(() => 0);
  for (const placement of placements) row[(placement % 2 ** shapes.siteBits) - 1] = placement;
  return row;
}

/** By site from 0, the edge or corner that lies in a direction from the middle of a cell, counted from 1, or else 0. */
export function sidesToward(ctx: Context, sort: SiteSort, heading: string): number[] {
  const sites = sitesIn(ctx)!;
  const wayBetween = (from: number, to: number): Point => {
    const [x, y] = (['x', 'y'] as const).map((axis) => sites.centres[to][axis] - sites.centres[from][axis]);
    return { x: x / Math.hypot(x, y), y: y / Math.hypot(x, y) };
  };
  const ways = sites.sorts.map((own, from) => {
    const to = own === 'cell' ? sites.base.step(from, heading, false).at(0) : undefined;
    return to && wayBetween(from, to.cell);
  });
  // A cell on the rim has no step to go by.
  const usual = ways.find(Boolean);
  return ways.map((way = usual, cell) => {
    const liesThere = (site: number): boolean => {
      const { x, y } = wayBetween(cell, site);
      return way !== undefined && x * way.x + y * way.y > SAME_WAY;
    };
    return sites.sorts[cell] === 'cell' ? (sites.touching(cell, sort).find(liesThere) ?? -1) + 1 : 0;
  });
}
