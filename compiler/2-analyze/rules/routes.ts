/** The cells on a move's way, and the kinds whose moves need more than their two ends to tell them apart. */
import { and, call, cond, constant, equal, filter, has, items, local, not } from '../../ir/build.js';
import type { AnyNode, Expr, Variable } from '../../ir/nodes.js';
import { forEachNode, some } from '../../ir/traverse.js';
import type { Context } from '../context.js';
import type { Ray } from '../model.js';
import { forksOf, raysMeet } from '../ray-analysis/forks.js';
import { traceOf, walkOf } from '../walks.js';
import { isSort } from '../sites/sorts.js';

export type Way = 'passed' | 'taken';

/** The functions that list a ray's routes from one cell to another. Lowering writes those that are named. */
export interface RouteFunctions {
  readonly ray: Ray;
  /** `(me, from, to)`: how many there are. */
  readonly count: string;
  /** `(me, from, to, route)`: the cells of one. */
  readonly cells: Partial<Record<Way, string>>;
}

export function routeFunctionsOf(ctx: Context): Map<Ray, RouteFunctions> {
  return ctx.memo('route functions', () => new Map<Ray, RouteFunctions>());
}

export function routeFunctions(ctx: Context, ray: Ray): RouteFunctions {
  const known = routeFunctionsOf(ctx);
  if (!known.has(ray))
    known.set(ray, { ray, count: ctx.claimName(`${ctx.names.ray[ray.id - 1]}_routes`), cells: {} });
  return known.get(ray)!;
}

/** Whether rules can tell two routes of one ray apart, given whether they read `passed`. */
export function rayForks(ctx: Context, ray: Ray, readsPassed: boolean): boolean {
  if (!ray.takes && !readsPassed) return false;
  const { taken, passed } = forksOf(ctx, ray);
  return taken || (readsPassed && passed);
}

export function cellsOfRoute(
  ctx: Context,
  ray: Ray,
  way: Way,
  me: Expr,
  from: Expr,
  to: Expr,
  route: Expr,
): Expr {
  const readsPassed = way === 'passed';
  if (!rayForks(ctx, ray, readsPassed) && !(readsPassed && forksOf(ctx, ray).wanders))
    return traceOf(ctx, ray, way, me, from, to);
  const { cells } = routeFunctions(ctx, ray);
  const name = (cells[way] ??= ctx.claimName(`${ctx.names.ray[ray.id - 1]}_${way}`));
  return call(name, { of: 'cell' }, me, from, to, route);
}

/** The variables of a move by a ray. */
export interface RayMove {
  readonly rays: readonly Ray[];
  readonly me: Variable;
  readonly piece: Variable;
  readonly ray: Variable;
  readonly route: Variable;
}

/** The cells on the way, for whichever ray made the move. */
export function cellsOnTheWay(ctx: Context, move: RayMove, from: Expr, to: Expr, way: Way): Expr {
  const { rays, me, piece, ray, route } = move;
  const relevant = rays.filter(({ takes }) => takes || way === 'passed');
  return relevant.reduceRight((others, one, i) => {
    const sites = cellsOfRoute(ctx, one, way, local(me), from, to, local(route));
    // A step that a wall may block touches down on the edge that it crosses.
    const cells = some(one.path, (part) => part.op === 'turn' && part.rail === 'in')
      ? filter(sites, (site) => and(isSort(ctx, 'cell', site), not(equal(site, to))), 'site')
      : sites;
    if (relevant.length === rays.length && i === rays.length - 1) return cells;
    const isOnlyRay = rays.filter(({ kind }) => kind === one.kind).length === 1;
    const isKind = equal(local(piece), constant(one.kind, 'kind'));
    const isRay = isOnlyRay ? isKind : and(isKind, equal(local(ray), constant(one.id, 'ray')));
    // The parts of a Betza string share a name, and differ in where they lead.
    const isShared = rays.some((other) => other !== one && other.kind === one.kind && other.id === one.id);
    return cond(isShared ? and(isRay, has(walkOf(ctx, one, local(me), from), to)) : isRay, cells, others);
  }, items('cell'));
}

/** The kinds that can reach one cell in two ways which these rules tell apart. */
export function forkingKinds(ctx: Context, move: RayMove, rules: readonly AnyNode[]): number[] {
  const isNamed = namedRays(move.ray, rules);
  const forks = (ray: Ray, i: number, rays: readonly Ray[]): boolean => {
    const listed = routeFunctionsOf(ctx).get(ray);
    return (
      (listed !== undefined && rayForks(ctx, ray, listed.cells.passed !== undefined)) ||
      rays
        .slice(0, i)
        .some(
          (other) =>
            other.id !== ray.id && (isNamed(ray.id) || isNamed(other.id)) && raysMeet(ctx, other, ray),
        )
    );
  };
  const kinds = new Set(move.rays.map(({ kind }) => kind));
  return [...kinds].filter((kind) => move.rays.filter((ray) => ray.kind === kind).some(forks));
}

/** Whether rules can tell a ray from the rest. They cannot if they only compare `ray` with others. */
function namedRays(ray: Variable, rules: readonly AnyNode[]): (id: number) => boolean {
  const isRay = (node: AnyNode): boolean => node.op === 'local' && node.variable === ray;
  const named = new Set<number>();
  let otherReads = 0;
  forEachNode(rules, (node) => {
    if (isRay(node)) otherReads++;
    if (node.op !== 'binary' || (node.operator !== '==' && node.operator !== '!=')) return;
    const other = isRay(node.left) ? node.right : isRay(node.right) ? node.left : undefined;
    if (other?.op !== 'const') return;
    named.add(other.value);
    otherReads--;
  });
  return (id) => otherReads > 0 || named.has(id);
}
