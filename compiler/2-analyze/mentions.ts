/** What the checker remembers of each name that it looks up. */
import type { Domain } from '../../runtime/index.js';
import type { Rule, Section } from '../1-parse/compose/spec.js';
import type { Type } from '../ir/nodes.js';
import type { Span } from '../1-parse/read/tree.js';
import type { Context } from './context.js';
import type { Scope } from './scope.js';

/** What gives a name one of its meanings. */
export type Origin =
  | { readonly sort: 'local' | 'builtin' | 'topology' | 'zone' }
  | { readonly sort: 'rule'; readonly section: Section; readonly rule: Rule }
  | { readonly sort: 'parameter'; readonly module: string }
  | { readonly sort: 'member'; readonly domain: Domain; readonly id: number };

export interface Mention {
  readonly name: string;
  readonly span: Span;
  readonly scope: Scope;
  readonly hint?: Type;
  /** Of the last meaning tried, since the search stops at the one that fits. An unknown name has none. */
  /** It is part of a question about the rules, and does nothing in play. */
  isAssumed?: boolean;
  origin?: Origin;
}

/** A coordinate that is read as a property, as in `it.rank`. */
export interface CoordinateRead {
  readonly name: string;
  readonly cell: Span;
  readonly span: Span;
  readonly scope: Scope;
}

export function coordinateReadsIn(ctx: Context): CoordinateRead[] {
  return ctx.memo('coordinate reads', () => []);
}

/** The sets that are summed or counted, and whose equal members were surely meant to count apart. */
export function mergingSetsIn(ctx: Context): Map<string, Span> {
  return ctx.memo('merging sets', () => new Map());
}

/** Every name that was looked up, for warnings and for editors. */
export function mentionsIn(ctx: Context): Mention[] {
  return ctx.memo('mentions', () => []);
}
