/** Cells, edges and corners are all of the type `cell`. This tells them apart, at compile time where it can. */
import { SITE_SORTS, type SiteSort } from '../../../runtime/index.js';
import type { Span } from '../../1-parse/read/tree.js';
import { wrongType } from '../../diagnostics/catalogue/check.js';
import { cond, constant, equal, filter, lookup, memberType, sharing } from '../../ir/build.js';
import type { Expr, Variable } from '../../ir/nodes.js';
import { tabulate } from '../board.js';
import type { Context } from '../context.js';
import { required } from '../guarded.js';
import type { Scope } from '../scope.js';
import { sitesIn } from './declare.js';
import { shapesIn } from '../shapes/shapes.js';
import type { Kind } from '../model.js';

/** A bit for each of `SITE_SORTS`. */
type Sorts = number;
const ANY: Sorts = 7;
const NOUNS = { cell: 'a cell', edge: 'an edge', corner: 'a corner' } as const;

const bitOf = (sort: SiteSort | undefined): Sorts => (sort ? 1 << SITE_SORTS.indexOf(sort) : ANY);
const joined = (parts: readonly Sorts[]): Sorts => parts.reduce((all, part) => all | part, 0);
const knownIn = (ctx: Context): WeakMap<Variable, Sorts> => ctx.memo('site sorts', () => new WeakMap());

export function isSort(ctx: Context, sort: SiteSort, site: Expr): Expr {
  const { sorts } = sitesIn(ctx)!;
  return ctx.board.byCell(`is_${sort}`, 'boolean', (at) => Number(sorts[at] === sort), site);
}

/** Every site of one sort. On a board with no edges, the cells are the whole domain. */
export function everyOf(ctx: Context, sort: SiteSort): Expr {
  const all = ctx.board.inPlay(ctx.every('cell'));
  return sitesIn(ctx) ? filter(all, (site) => isSort(ctx, sort, site), sort) : all;
}

/** Records that a variable holds only what a set or a value may. */
export function noteSorts(ctx: Context, variable: Variable, source: Expr): void {
  if (sitesIn(ctx) && variable.type === 'cell') knownIn(ctx).set(variable, sortsOf(ctx, source));
}

/** The sorts that a site, or a member of a set of them, may have. */
export function possibleSorts(ctx: Context, sites: Expr): SiteSort[] {
  const sorts = sortsOf(ctx, sites);
  return SITE_SORTS.filter((sort) => sorts & bitOf(sort));
}

function sortsOf(ctx: Context, expr: Expr): Sorts {
  const { sorts } = sitesIn(ctx)!;
  const of = (part: Expr): Sorts => sortsOf(ctx, part);
  const ofIds = (ids: readonly number[]): Sorts => joined(ids.map((id) => id && bitOf(sorts[id - 1])));
  /** The entries of a table that its last index can pick. */
  const picked = <T>(entries: readonly T[], index: readonly Expr[]): readonly T[] => {
    const last = index.at(-1);
    const keys = last?.type === 'cell' ? of(last) : undefined;
    return entries.filter((_, i) => keys === undefined || keys & ofIds([i % (sorts.length + 1)]));
  };
  switch (expr.op) {
    case 'const':
      return ofIds([expr.value]);
    case 'local':
      return knownIn(ctx).get(expr.variable) ?? ANY;
    case 'read':
      return bitOf(ctx.variables.find(({ store }) => store === expr.store)?.holds);
    case 'lookup':
      return ofIds(picked(expr.table.values, expr.index));
    case 'listed':
      return ofIds(picked(expr.table.sets, expr.index).flat());
    case 'items':
      return joined(expr.items.map(of));
    case 'union':
      return joined(expr.sets.map(of));
    case 'cond':
      return of(expr.then) | of(expr.else);
    case 'native':
      return expr.name === 'present' ? of(expr.args[0]) : ANY;
    case 'nth':
      return of(expr.set);
    case 'filter':
      return of(expr.set) & passing(ctx, expr.test, expr.binds);
    case 'let':
    case 'gather':
    case 'fold':
      noteSorts(ctx, expr.binds, expr.op === 'let' ? expr.value : expr.set);
      return of(expr.body);
    default:
      return ANY;
  }
}

/** The sorts for which a test of a site can hold. */
function passing(ctx: Context, test: Expr, site: Variable): Sorts {
  const { sorts } = sitesIn(ctx)!;
  const isSite = (part?: Expr): boolean => part?.op === 'local' && part.variable === site;
  if (test.op === 'binary' && (test.operator === 'and' || test.operator === 'or')) {
    const [left, right] = [test.left, test.right].map((part) => passing(ctx, part, site));
    return test.operator === 'and' ? left & right : left | right;
  }
  if (test.op === 'let') return passing(ctx, test.body, site);
  if (test.op === 'has' && isSite(test.item)) return sortsOf(ctx, test.set);
  if (test.op === 'lookup' && isSite(test.index.at(-1)))
    return joined(test.table.values.map((flag, i) => flag && bitOf(sorts[(i % (sorts.length + 1)) - 1])));
  if (test.op === 'read' && isSite(test.index.at(-1)))
    return bitOf(ctx.variables.find(({ store }) => store === test.store)?.dimensions.at(-1)?.sort);
  if (test.op !== 'is' || test.what === 'empty' || !isSite(test.cell)) return ANY;
  const kinds = test.kinds?.map((kind) => (kind.op === 'const' ? ctx.kinds[kind.value - 1] : undefined));
  // A long piece on edges covers the corners between them too.
  const isLong = (kind: Kind): boolean =>
    kind.on === 'edge' && shapesIn(ctx)?.isShaped[ctx.kinds.indexOf(kind)] === true;
  return joined((kinds ?? ctx.kinds).map((kind) => (kind && isLong(kind) ? ANY : bitOf(kind?.on))));
}

/** The site, or a fault if it has another sort. It is an error already where that is certain. `none` passes. */
export function onSort(scope: Scope, site: Expr, sort: SiteSort | undefined, what: string, span: Span): Expr {
  const { ctx } = scope;
  if (!sort || !sitesIn(ctx) || site.type !== 'cell') return site;
  const found = possibleSorts(ctx, site);
  if (found.every((other) => other === sort)) return site;
  if (!found.includes(sort)) {
    const mend = `Take it from "${sort}s", or from "${sort}s(x)" for those that touch x.`;
    ctx.fail(wrongType(`${NOUNS[sort]} for ${what}`, found.map((it) => NOUNS[it]).join(' or '), mend), span);
    return site;
  }
  return sharing(site, sort, (at) => {
    const checked = cond(isSort(ctx, sort, at), at, constant(0, 'cell'));
    return cond(
      equal(at, constant(0, 'cell')),
      at,
      required(scope, checked, `${what} needs ${NOUNS[sort]}.`, span),
    );
  });
}

/** The site, or a fault if a piece of this kind cannot stand on it. */
export function fitting(scope: Scope, kind: Expr, site: Expr, span: Span): Expr {
  const { ctx } = scope;
  const sites = sitesIn(ctx);
  if (!sites) return site;
  const known = kind.op === 'const' ? ctx.kinds[kind.value - 1] : undefined;
  if (known) return onSort(scope, site, known.on, `"${known.name}"`, span);
  const table = ctx.memo('sorts of kinds', () =>
    tabulate('sort_of_kind', [ctx.kinds.length + 1], (id) => bitOf(ctx.kinds[id - 1]?.on)),
  );
  return sharing(site, 'site', (at) => {
    const sort = ctx.board.byCell('sort_of_site', 'number', (index) => bitOf(sites.sorts[index]), at);
    const checked = cond(equal(lookup(table, 'number', kind), sort), at, constant(0, 'cell'));
    return required(scope, checked, 'A piece stays on cells, edges or corners, as its "on" says.', span);
  });
}

/**
 * What `empty` and a complement are taken from. They list only cells, so that a rule written for cells stays right
 * beside edges, and `onAnySite` lifts that limit where they only test a site.
 */
export function usualSites(ctx: Context): Expr {
  const all = ctx.board.inPlay(ctx.every('cell'));
  return sitesIn(ctx) ? filter(all, (site) => lookup(usualTable(ctx), 'boolean', site), 'cell') : all;
}

function usualTable(ctx: Context): ReturnType<typeof tabulate> {
  const { sorts } = sitesIn(ctx)!;
  return ctx.memo('usual sites', () =>
    tabulate('is_listed', [sorts.length + 1], (id) => Number(sorts[id - 1] === 'cell')),
  );
}

/** A set as a test, which any site may pass. It is the same object if nothing limits it. */
export function onAnySite(ctx: Context, set: Expr): Expr {
  if (!sitesIn(ctx) || memberType(set) !== 'cell') return set;
  const changed = <T extends Expr>(node: T, key: keyof T): Expr => {
    const widened = onAnySite(ctx, node[key] as Expr);
    return widened === node[key] ? node : { ...node, [key]: widened };
  };
  if (set.op === 'filter')
    return set.test.op === 'lookup' && set.test.table === usualTable(ctx) ? set.set : changed(set, 'set');
  if (set.op === 'let') return changed(set, 'body');
  if (set.op === 'cond') return changed(changed(set, 'then') as typeof set, 'else');
  if (set.op !== 'union') return set;
  const sets = set.sets.map((part) => onAnySite(ctx, part));
  return sets.every((part, i) => part === set.sets[i]) ? set : { ...set, sets };
}
