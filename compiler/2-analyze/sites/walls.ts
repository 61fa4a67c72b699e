/** Pieces with `blocks`, which stop a step between two cells. */
import { ALONG } from '../../../runtime/index.js';
import type { Span } from '../../1-parse/read/tree.js';
import { badValue } from '../../diagnostics/catalogue/check.js';
import {
  and,
  binary,
  cond,
  constant,
  fold,
  holds,
  items,
  local,
  lookup,
  not,
  sharing,
} from '../../ir/build.js';
import type { Expr, Path } from '../../ir/nodes.js';
import { mapChildren, some } from '../../ir/traverse.js';
import { tabulate } from '../board.js';
import type { Context } from '../context.js';
import type { Ray } from '../model.js';
import { sequence, testing } from '../path-parts.js';
import { sitesIn } from './declare.js';
import { tabled } from './relations.js';
import { hasShape } from '../shapes/rays.js';
import { crossingWhole } from '../shapes/walls.js';

export const hasWalls = (ctx: Context): boolean => ctx.kinds.some(({ blocks }) => blocks);

export function isWall(ctx: Context, site: Expr): Expr {
  const kinds = ctx.kinds.flatMap(({ blocks }, i) => (blocks ? [constant(i + 1, 'kind')] : []));
  return holds(site, 'occupied', undefined, kinds);
}

/** Whether a step may cross a site. Two walls that meet close the corner between them. */
function isOpen(ctx: Context, site: Expr, mayBeCorner: boolean): Expr {
  const sites = sitesIn(ctx)!;
  if (!mayBeCorner) return not(isWall(ctx, site));
  return sharing(site, 'crossed', (at) => {
    const meeting = tabled(ctx, 'edges_at_corner', at, (corner) =>
      sites.sorts[corner] === 'corner' ? sites.touching(corner, 'edge') : [],
    );
    return and(
      not(isWall(ctx, at)),
      binary(
        '<',
        fold('count', meeting, (edge) => isWall(ctx, edge), 'edge'),
        constant(2),
      ),
    );
  });
}

function crossesCorners(ctx: Context, headings: readonly string[]): boolean {
  const sites = sitesIn(ctx)!;
  const poses = sites.all('cell').flatMap((cell) => headings.flatMap((way) => sites.stepOut(cell, way)));
  return poses.some(({ cell }) => sites.sorts[cell] === 'corner');
}

/** The ray with each step in two halves, between which it tests what it crosses. A leap crosses nothing. */
export function walled(ctx: Context, ray: Ray, span: Span): Ray {
  const { path, kind } = ray;
  const isOnCells =
    kind === 0
      ? !some(path, (part) => part.op === 'step' && part.headings.includes(ALONG))
      : ctx.kinds[kind - 1].on === 'cell';
  if (!hasWalls(ctx) || !isOnCells) return { ...ray, path: ctx.board.confine(path) };
  const { directions } = ctx.board.topology;
  const mayBeCorner = some(path, (part) =>
    part.op === 'step'
      ? crossesCorners(ctx, part.headings)
      : part.op === 'turn' && part.by.some((by) => by !== 0 && by !== 'back'),
  );
  const halve = (part: Path): Path => {
    if (part.op === 'test' || part.op === 'take') return part;
    if (part.op !== 'step' && part.op !== 'turn') return mapChildren(part, (inner) => halve(inner as Path));
    if (part.op === 'step' && !part.headings.some((heading) => directions.includes(heading))) return part;
    if (part.rail) ctx.fail(badValue('A wall cannot block a rail.', 'Write the ray as a "slide".'), span);
    const passes = (site: Expr): Expr => isOpen(ctx, site, mayBeCorner);
    const test = testing(
      hasShape(ctx, kind) ? (site) => crossingWhole(ctx, local(ray.from), site, passes) : passes,
    );
    return sequence({ ...part, rail: 'out' }, test, { op: 'turn', by: [0], rail: 'in' });
  };
  return { ...ray, path: halve(ctx.board.confine(path)) };
}

export function adjacentHeadings(ctx: Context): readonly string[] {
  return [...(ctx.board.topology.groups.adjacent ?? []), ...(sitesIn(ctx) ? [ALONG] : [])];
}

/** The neighbours in these headings that no wall cuts off. */
export function openNeighbours(ctx: Context, cell: Expr, headings = adjacentHeadings(ctx)): Expr {
  const { board } = ctx;
  if (!hasWalls(ctx)) return board.neighbours(cell, headings);
  const sites = sitesIn(ctx)!;
  const around = sites.sorts.map((_, from) => [
    ...new Set(headings.flatMap((way) => board.topology.step(from, way, false).map((pose) => pose.cell))),
  ]);
  const mayBeCorner = crossesCorners(ctx, headings);
  const nth = (i: number): Expr => {
    const table = (name: string, value: (from: number, to: number) => number | undefined): Expr => {
      const entry = (id: number): number => {
        const to = around[id - 1]?.at(i);
        return to === undefined ? 0 : (value(id - 1, to) ?? -1) + 1;
      };
      const make = (): ReturnType<typeof tabulate> =>
        tabulate(`${name}_${i + 1}`, [around.length + 1], entry);
      return lookup(ctx.memo(`${name} ${i} ${headings.join()}`, make), 'cell', cell);
    };
    const crossed = table('crossing', (from, to) => sites.crossing(from, to));
    return cond(
      isOpen(ctx, crossed, mayBeCorner),
      table('neighbour', (_, to) => to),
      constant(0, 'cell'),
    );
  };
  const most = Math.max(...around.map(({ length }) => length));
  return board.inPlay(items('cell', ...Array.from({ length: most }, (_, i) => nth(i))));
}

/** One step, or `none` if a wall is in the way. */
export function openStep(ctx: Context, cell: Expr, direction: Expr): Expr {
  if (!hasWalls(ctx)) return ctx.board.step(cell, direction);
  const sites = sitesIn(ctx)!;
  const { topology } = ctx.board;
  const table = ctx.memo('crossings', () =>
    tabulate('crossings', [topology.directions.length + 1, sites.sorts.length + 1], (way, from) => {
      const to =
        way > 0 && from > 0 ? topology.step(from - 1, topology.directions[way - 1], false)[0] : undefined;
      return ((to && sites.crossing(from - 1, to.cell)) ?? -1) + 1;
    }),
  );
  const mayBeCorner =
    direction.op !== 'const' ||
    crossesCorners(ctx, topology.directions.slice(direction.value - 1, direction.value));
  return sharing(cell, 'from', (from) =>
    sharing(direction, 'direction', (way) =>
      cond(
        isOpen(ctx, lookup(table, 'cell', way, from), mayBeCorner),
        ctx.board.step(from, way),
        constant(0, 'cell'),
      ),
    ),
  );
}
