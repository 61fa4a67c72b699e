/**
 * An argument that is a subset. A move holds its number among all the subsets of its domain, which are listed by size
 * and then in colexicographic order. The runtime's `subsetMembers` reads the same numbers. Where those are too many, it
 * is ranked among the subsets on offer.
 */
import { binomial, type Domain, type ValueType } from '../../../runtime/index.js';
import { badValue } from '../../diagnostics/catalogue/check.js';
import {
  and,
  assign,
  binary,
  call,
  cast,
  constant,
  declare,
  equal,
  filter,
  fold,
  forEach,
  has,
  items,
  local,
  lookup,
  loop,
  memberType,
  or,
  range,
  returns,
  TRUE,
  when,
} from '../../ir/build.js';
import type { Expr, Statement, Table, Variable } from '../../ir/nodes.js';
import { LIMITS } from '../../limits.js';
import type { Node, ScalarNode } from '../../1-parse/read/tree.js';
import { tabulate } from '../board.js';
import { largestSize, memberBounds } from '../bounds.js';
import type { Context } from '../context.js';
import { checkNode } from '../expression.js';
import type { Subset } from '../model.js';
import type { Scope } from '../scope.js';
import { rankingOf, type Naming } from './ranked-subsets.js';
import { textOf } from '../../1-parse/read/nodes.js';

/** What the numbering of one argument's subsets needs. */
interface Numbering {
  readonly type: ValueType;
  readonly lowest: number;
  readonly count: number;
  readonly largest: number;
  readonly ways: Table;
  /** By size: how many subsets are smaller. */
  readonly smaller: Table;
}

/** With more, ranking is quicker than numbering. */
const MOST_NUMBERED = 2 ** 16;
const MOST_NUMBERED_VALUES = 200;
/** A subset of up to this many is put in order by going through them all, which one word of bits does for nothing. */
const MOST_SORTED_BY_BITS = 64;

const [ZERO, ONE] = [constant(0), constant(1)];
const number = (name: string): Variable => ({ name, type: 'number' });
const counter = (name: string): Variable => ({ name, type: 'number', mutable: true });
const lower = (variable: Variable, by: Expr = ONE): Statement =>
  assign(variable, binary('-', local(variable), by));
const countOf = (set: Expr): Expr => fold('count', set, () => TRUE);

export function checkSubset(
  scope: Scope,
  key: ScalarNode,
  source: Expr,
  size: Node,
  isRanked: boolean,
  naming: Naming,
): Subset | undefined {
  const { ctx } = scope;
  const type = memberType(source) as ValueType;
  const isOwnName = [...ctx.spec.rules.define, ...ctx.spec.rules.state].some(({ bare }) => bare === 'any');
  const isAny = textOf(size) === 'any' && !isOwnName && !scope.locals.has('any');
  const sizes = isAny
    ? range('number', ZERO, constant(LIMITS.slots))
    : checkNode(scope, size, { of: 'number' });
  if (type !== 'number' && !Object.hasOwn(ctx.names, type)) {
    if (!ctx.reporter.hasErrors)
      ctx.fail(
        badValue('A subset cannot be chosen from this.', 'Choose from cards, cells, numbers or the like.'),
        key.span,
      );
    return undefined;
  }
  const [lowest, highest] =
    type === 'number' ? memberBounds(ctx, source) : [1, ctx.names[type as Domain].length];
  const count = Math.max(0, highest - lowest + 1);
  const largest = Math.max(0, Math.min(memberBounds(ctx, sizes)[1], largestSize(ctx, source), count));
  const smaller = [0];
  while (smaller.length < largest + 2 && smaller[smaller.length - 1] <= MOST_NUMBERED)
    smaller.push(smaller[smaller.length - 1] + binomial(count, smaller.length - 1));
  const total = smaller[smaller.length - 1];
  const site = ctx.site(`${scope.rule}.choose.${key.text}`, key.span);
  if (isRanked || total > MOST_NUMBERED || count > MOST_NUMBERED_VALUES || (isAny && type === 'card')) {
    const ranking = rankingOf(ctx, type, naming);
    return {
      type,
      lowest: 0,
      count: 0,
      total: 0,
      sizes,
      site,
      ranking,
      members: (set) => set,
      forEach: () => [],
    };
  }
  const ways = tabulate('ways_to_choose', [count + 1, largest + 1], binomial);
  const numbering = {
    type,
    lowest,
    count,
    largest,
    ways,
    smaller: tabulate('smaller_subsets', [largest + 1], (k) => smaller[k]),
  };
  const decode = defineDecode(ctx, key.text, site, numbering);
  const encode = defineEncode(ctx, key.text, site, numbering);
  return {
    ...{ type, lowest, count, total, sizes, site },
    members: (code) => call(decode, { of: type }, code),
    forEach: (offered, allowed, body) => forEachSubset(numbering, encode, offered, allowed, body),
  };
}

function forEachSubset(
  { type, lowest, count, largest, ways }: Numbering,
  encode: string,
  offered: Expr,
  allowed: Expr,
  body: (code: Expr) => Statement[],
): Statement[] {
  const [given, sorted]: Variable[] = ['offered', 'sorted'].map((name) => ({ name, type: { of: type } }));
  const [available, code] = [number('available'), number('subset')];
  const domain = range(type, constant(lowest), constant(lowest + count - 1));
  const sizes = filter(range('number', ZERO, constant(largest)), (size) => has(allowed, size), 'size');
  const waysOf = (size: Expr): Expr => lookup(ways, 'number', local(available), size);
  const ofSize = (size: Expr): Statement[] => [
    forEach(
      range('number', ZERO, binary('-', waysOf(size), ONE)),
      (rank) => [
        declare(code, call(encode, 'number', local(sorted), size, rank)),
        when(binary('>=', local(code), ZERO), body(local(code))),
      ],
      'rank',
    ),
  ];
  return [
    declare(given, offered),
    declare(
      sorted,
      filter(domain, (member) => has(local(given), member)),
    ),
    declare(available, countOf(local(sorted))),
    forEach(sizes, ofSize, 'size'),
  ];
}

/** Unranks a combination: runs `take` on each index below `end` that is in the subset of this size and rank. */
function unranking(
  ways: Table,
  [end, size, first]: readonly Expr[],
  take: (place: Expr, left: Expr, rank: Expr) => Statement[],
): Statement[] {
  const [place, left, rank] = ['place', 'left', 'rest'].map(counter);
  const below = lookup(ways, 'number', local(place), local(left));
  return [
    declare(place, end),
    declare(left, size),
    declare(rank, first),
    loop(binary('>', local(left), ZERO), [
      lower(place),
      when(binary('>=', local(rank), below), [
        lower(rank, below),
        ...take(local(place), local(left), local(rank)),
        lower(left),
      ]),
    ]),
  ];
}

function defineDecode(ctx: Context, name: string, site: string, numbering: Numbering): string {
  const { type, lowest, count, largest, ways, smaller } = numbering;
  const [code, size] = [number('subset'), number('size')];
  const members: Variable = {
    name: 'members',
    type: { of: type },
    mutable: true,
    range: [lowest, lowest + count - 1],
  };
  const isFew = count <= MOST_SORTED_BY_BITS;
  const isReached = (k: Expr): Expr => binary('<=', lookup(smaller, 'number', k), local(code));
  const rank = binary('-', local(code), lookup(smaller, 'number', local(size)));
  return ctx.define(ctx.claimName(`members_of_${name}`), site, [code], members.type, [
    declare(size, fold('count', range('number', ONE, constant(largest)), isReached)),
    declare(members, items(type)),
    ...unranking(ways, [constant(count), local(size), rank], (place) => {
      const member = items(type, cast(binary('+', place, constant(lowest)), type));
      return [
        assign(members, {
          op: 'union',
          type: members.type,
          sets: isFew ? [local(members), member] : [member, local(members)],
        }),
      ];
    }),
    returns(
      isFew
        ? filter(range(type, constant(lowest), constant(lowest + count - 1)), (it) => has(local(members), it))
        : local(members),
    ),
  ]);
}

/**
 * Ranks one subset of the sorted choices. Copies of a card are one choice, so it gives -1 if an earlier copy is left
 * out.
 */
function defineEncode(ctx: Context, name: string, site: string, numbering: Numbering): string {
  const { type, lowest, ways, smaller } = numbering;
  const sorted: Variable = { name: 'sorted', type: { of: type } };
  const [size, rank, code] = [number('size'), number('rank'), counter('subset')];
  const at = (index: Expr): Expr => ({ op: 'nth', type, set: local(sorted), index });
  const leavesCopy = (place: Expr, left: Expr, rest: Expr): Expr => {
    const before = binary('-', place, ONE);
    return and(
      binary('>', place, ZERO),
      equal(ctx.cards.faceOf(at(before)), ctx.cards.faceOf(at(place))),
      or(equal(left, ONE), binary('<', rest, lookup(ways, 'number', before, binary('-', left, ONE)))),
    );
  };
  return ctx.define(ctx.claimName(`number_of_${name}`), site, [sorted, size, rank], 'number', [
    declare(code, lookup(smaller, 'number', local(size))),
    ...unranking(ways, [countOf(local(sorted)), local(size), local(rank)], (place, left, rest) => {
      const index = binary('-', cast(at(place), 'number'), constant(lowest));
      return [
        ...(type === 'card' && ctx.cards.hasCopies
          ? [when(leavesCopy(place, left, rest), [returns(constant(-1))])]
          : []),
        assign(code, binary('+', local(code), lookup(ways, 'number', index, left))),
      ];
    }),
    returns(local(code)),
  ]);
}
