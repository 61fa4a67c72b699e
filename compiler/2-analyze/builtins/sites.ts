/** The names for edges and corners, and the questions that are asked along edges. */
import type { SiteSort } from '../../../runtime/index.js';
import type { Span } from '../../1-parse/read/tree.js';
import { wrongUse } from '../../diagnostics/catalogue/check.js';
import {
  and,
  binary,
  call,
  cond,
  constant,
  declare,
  equal,
  filter,
  fold,
  gather,
  has,
  items,
  local,
  not,
  or,
  returns,
  runNative,
  sharing,
  text,
  TRUE,
} from '../../ir/build.js';
import type { Expr, Variable } from '../../ir/nodes.js';
import type { Context } from '../context.js';
import { expect } from '../expression.js';
import type { Call } from '../names.js';
import type { Scope } from '../scope.js';
import { sitesIn } from '../sites/declare.js';
import { eachOf, endsOf, touching } from '../sites/relations.js';
import { everyOf, isSort, onAnySite } from '../sites/sorts.js';
import type { Builtin, Builtins } from './arguments.js';

const SITES = { of: 'cell' } as const;

function needingSites({ ctx }: Scope, name: string, span: Span, make: () => Expr): Expr {
  const mend = 'A board has edges and corners once a piece has "on: edge", or a variable "per: edge".';
  return sitesIn(ctx) ? make() : ctx.fail(wrongUse(name, mend), span);
}

function asking(usage: string, arity: readonly [number, number], check: (call: Call) => Expr): Builtin {
  return {
    usage,
    arity,
    applies: (ctx) => sitesIn(ctx) !== undefined,
    call: (site) => needingSites(site.scope, site.name, site.span, () => check(site)),
  };
}

export function sitesOfSort(sort: SiteSort): Builtin {
  const name = `${sort}s`;
  return {
    ...asking(`${name} or ${name}(sites)`, [1, 1], ({ scope, args }) =>
      eachOf(expect(scope, args[0], SITES), (site) => touching(scope.ctx, sort, site)),
    ),
    ...(sort === 'cell' && { applies: undefined }),
    value: (scope, span) =>
      sort === 'cell'
        ? everyOf(scope.ctx, sort)
        : needingSites(scope, name, span, () => everyOf(scope.ctx, sort)),
  };
}

function testAt({ scope, args }: Call, index: number): Expr {
  if (index >= args.length) return items('cell');
  return onAnySite(scope.ctx, expect({ ...scope, effects: 'none' }, args[index], SITES));
}

function checkEdgeBetween({ scope, args }: Call): Expr {
  const { ctx } = scope;
  return sharing(expect(scope, args[0], 'cell'), 'first', (first) =>
    sharing(expect(scope, args[1], 'cell'), 'second', (second) => {
      const shared = filter(
        touching(ctx, 'edge', first),
        (edge) => has(acrossOf(ctx, first, edge), second),
        'edge',
      );
      return fold('first', shared, (edge) => edge, 'edge');
    }),
  );
}

/** The cell across an edge from a cell, or the corner at its other end from a corner. */
function acrossOf(ctx: Context, site: Expr, edge: Expr): Expr {
  const both = cond(isSort(ctx, 'corner', site), endsOf(ctx, edge), touching(ctx, 'cell', edge));
  return filter(both, (other) => binary('!=', other, site), 'other');
}

function checkJoined(site: Call): Expr {
  const { ctx } = site.scope;
  const [open, stops] = [testAt(site, 1), testAt(site, 2)];
  return sharing(expect(site.scope, site.args[0], 'cell'), 'start', (start) => {
    const binds: Variable = { name: 'site', type: 'cell', present: true };
    const at = local(binds);
    const ways = filter(touching(ctx, 'edge', at), (edge) => has(open, edge), 'edge');
    const onward = gather(ways, (edge) => acrossOf(ctx, at, edge), 'edge');
    const next =
      site.args.length > 2 ? cond(or(equal(at, start), not(has(stops, at))), onward, items('cell')) : onward;
    return { op: 'flood', type: SITES, binds, start, next, test: TRUE };
  });
}

function defineLongestRoute({ ctx, rule }: Scope, span: Span): string {
  const sites = sitesIn(ctx)!;
  const about = ctx.site(rule, span);
  const [onward, longest] = ['longest_route_from', 'longest_route'].map((name) => ctx.claimName(name));
  const set = (name: string): Variable => ({ name, type: SITES });
  const leaving = (at: Expr, edges: Expr): Expr =>
    filter(touching(ctx, 'edge', at), (edge) => has(edges, edge), 'edge');
  const otherEnd = (at: Expr, edge: Expr): Expr => {
    const sum = (index: number): number => sites.ends[index].reduce((total, end) => total + end + 1, 0);
    return binary('-', ctx.board.byCell('sum_of_ends', 'number', sum, edge), at, 'cell');
  };

  const [at, left, stops]: Variable[] = [{ name: 'at', type: 'cell' }, set('left'), set('stops')];
  const lengthBy = (edge: Expr): Expr =>
    sharing(otherEnd(local(at), edge), 'end', (end) => {
      const rest = filter(local(left), (other) => binary('!=', other, edge), 'other');
      const further = call(onward, 'number', end, rest, local(stops));
      return binary('+', constant(1), cond(has(local(stops), end), constant(0), further));
    });
  ctx.define(onward, about, [at, left, stops], 'number', [
    runNative('spend', text(about)),
    returns(fold('max', leaving(local(at), local(left)), lengthBy, 'edge')),
  ]);

  const [edges, barred, ends] = [set('edges'), set('stops'), set('ends')];
  // A longest route never ends midway along a plain stretch. A bare ring is entered at its lowest end.
  const mayStart = (end: Expr): Expr => {
    const ways = leaving(end, local(edges));
    const isPlain = equal(
      fold('count', ways, () => TRUE),
      constant(2),
    );
    const hasLower = fold('any', ways, (edge) => binary('<', otherEnd(end, edge), end), 'edge');
    return or(has(local(barred), end), not(and(isPlain, hasLower)));
  };
  const from = (end: Expr): Expr => call(onward, 'number', end, local(edges), local(barred));
  return ctx.define(longest, about, [edges, barred], 'number', [
    declare(
      ends,
      gather(local(edges), (edge) => endsOf(ctx, edge), 'edge'),
    ),
    returns(fold('max', filter(local(ends), mayStart, 'end'), from, 'end')),
  ]);
}

function checkLongestRoute(site: Call): Expr {
  const { scope, span } = site;
  const { ctx } = scope;
  const name = ctx.memo(`longest route ${span.file.path} ${span.start}`, () =>
    defineLongestRoute(scope, span),
  );
  const edges = filter(testAt(site, 0), (edge) => isSort(ctx, 'edge', edge), 'edge');
  return call(name, 'number', edges, testAt(site, 1));
}

export function siteBuiltins(): Builtins {
  return {
    edges: sitesOfSort('edge'),
    corners: sitesOfSort('corner'),
    edge_between: asking(
      'edge_between(cell, cell) or edge_between(corner, corner)',
      [2, 2],
      checkEdgeBetween,
    ),
    joined: asking('joined(site, edges) or joined(site, edges, stops)', [2, 3], checkJoined),
    longest_route: asking('longest_route(edges) or longest_route(edges, stops)', [1, 2], checkLongestRoute),
  };
}
