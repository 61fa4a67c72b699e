/** A shaped piece follows a ray with its anchor, and each test on the way must hold for every site that it would cover. */
import { and, cond, equal, fold, isPresent, local, read, sharing, truth } from '../../ir/build.js';
import type { Expr, Path, Variable } from '../../ir/nodes.js';
import { given, mapChildren, rewrite } from '../../ir/traverse.js';
import type { Context } from '../context.js';
import { slid } from './effects.js';
import { shapesIn } from './shapes.js';
import { sitesCovered } from './tables.js';
import { clearsWalls } from './walls.js';

export const hasShape = (ctx: Context, kind: number): boolean => shapesIn(ctx)?.isShaped[kind - 1] ?? false;

export const isAnchor = (ctx: Context, site: Expr): Expr => equal(read(shapesIn(ctx)!.anchor, site), site);

/** A test of `at`, for the whole piece from `from` with its anchor there. It finds its own old sites empty. */
export function covering(ctx: Context, from: Expr, at: Variable, test: Expr): Expr {
  const passes = (site: Expr): Expr =>
    rewrite(given(test, at, site), (node) =>
      node.op === 'is' &&
      node.cell.op === 'local' &&
      site.op === 'local' &&
      node.cell.variable === site.variable
        ? cond(equal(read(shapesIn(ctx)!.anchor, site), from), truth(node.what === 'empty'), node)
        : undefined,
    );
  return sharing(slid(ctx, from, local(at)), 'placement', (placement) =>
    and(
      isPresent(placement),
      clearsWalls(ctx, placement),
      fold('all', sitesCovered(ctx, placement), passes, 'site'),
    ),
  );
}

export function coveringPath(ctx: Context, from: Expr, path: Path): Path {
  if (path.op === 'test') return { ...path, test: covering(ctx, from, path.binds, path.test) };
  return mapChildren(path, (part) => coveringPath(ctx, from, part as Path));
}
