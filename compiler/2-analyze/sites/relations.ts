/** How sites touch, as constant sets. */
import type { SiteSort } from '../../../runtime/index.js';
import { gather, sharing } from '../../ir/build.js';
import type { Expr, SetTable } from '../../ir/nodes.js';
import type { Context } from '../context.js';
import { sitesIn } from './declare.js';

/** A set for each site. Both are indices into the topology's cells. */
export function tabled(
  ctx: Context,
  name: string,
  site: Expr,
  of: (site: number) => readonly number[],
): Expr {
  const table = ctx.memo(`sites ${name}`, (): SetTable => {
    const sets = [[], ...ctx.names.cell.map((_, at) => of(at).map((other) => other + 1))];
    return { name, extents: [sets.length], sets };
  });
  return { op: 'listed', type: { of: 'cell' }, table, index: [site] };
}

export function touching(ctx: Context, sort: SiteSort, site: Expr): Expr {
  return ctx.board.inPlay(tabled(ctx, `${sort}s_at`, site, (at) => sitesIn(ctx)!.touching(at, sort)));
}

export function endsOf(ctx: Context, edge: Expr): Expr {
  return tabled(ctx, 'ends', edge, (at) => sitesIn(ctx)!.ends[at]);
}

/** The union of a set for each of some sites. */
export function eachOf(sites: Expr, around: (site: Expr) => Expr): Expr {
  return sites.op === 'items' && sites.items.length === 1
    ? sharing(sites.items[0], 'cell', around)
    : gather(sites, around, 'cell');
}
