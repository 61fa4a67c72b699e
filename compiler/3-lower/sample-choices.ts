/** Lets a playout draw a piece and then one of its few moves, where those of all the pieces would be costly to list. */
import type { Action } from '../2-analyze/model.js';
import { leadsTo } from '../2-analyze/reach.js';
import {
  assign,
  binary,
  cond,
  constant,
  declare,
  equal,
  fold,
  forEach,
  has,
  hasNone,
  items,
  local,
  loop,
  memberType,
  native,
  nothingOf,
  range,
  returns,
  TRUE,
  when,
} from '../ir/build.js';
import type { AnyNode, Expr, Statement, Type, Variable } from '../ir/nodes.js';
import { some, substitute } from '../ir/traverse.js';
import { Loops } from './loops.js';
import { letting, type Lowering } from './lowering.js';
import { mostMembers } from './set-sizes.js';
import { largestSize } from '../2-analyze/bounds.js';

/** Up to this many places, a draw looks at its own place alone. With more, too few would find a move that way. */
const FEW_PLACES = 16;
const [FEWEST_PLACES_IN_LISTS, MOST_PLACES_IN_LISTS] = [8, 2 ** 20];
/** Draws that all miss then cost a small part of the listing that follows. */
const PLACES_FOR_A_DRAW = 12;
const MOST_DRAWS = 64;
const LONG_RANGE = 64;

/** The set before its filters. */
const sourceOf = (set: Expr): Expr =>
  set.op === 'filter' ? sourceOf(set.set) : set.op === 'let' ? sourceOf(set.body) : set;

/** The member at a place of the set's source, if there is one and it passes the filters. */
function narrowed(set: Expr, index: Expr): Expr {
  if (set.op === 'filter') return { ...set, set: narrowed(set.set, index) };
  if (set.op === 'let') return { ...set, body: narrowed(set.body, index) };
  const type = memberType(set);
  const member = items(type, nth(set, index));
  // Past the end lies 0, which is a member like any other unless it is `none`.
  return hasNone(type)
    ? member
    : cond(
        binary(
          '<',
          index,
          fold('count', set, () => TRUE),
        ),
        member,
        items(type),
      );
}

const walks = ({ op }: AnyNode): boolean => ['chain', 'flood', 'group', 'line', 'walk', 'for'].includes(op);
const searches = ({ op }: AnyNode): boolean => ['fold', 'line', 'while', 'suppose'].includes(op);

const filtersOf = (set: Expr): Expr[] =>
  set.op === 'filter' ? [set.test, ...filtersOf(set.set)] : set.op === 'let' ? filtersOf(set.body) : [];

/** The loops over the moves from one cell, to these others or else to all. */
type MovesFrom = (start: Expr, leaf: (move: Expr) => Statement[], ends?: Expr) => Statement[];

const below = (count: Expr): Expr => native('below', 'number', count);
const nth = (set: Expr, index: Expr): Expr => ({ op: 'nth', type: memberType(set), set, index });
const plus = (variable: Variable, more: Expr): Statement =>
  assign(variable, binary('+', local(variable), more));

/**
 * Rejection sampling, for an action that chooses a cell and then another that a walk finds. Each first cell has as many
 * places as it could have moves, and each move has one place, so all are equally likely.
 */
export function samplingChoices(lowering: Lowering, action: Action, me: Expr): Statement[] | undefined {
  const { ctx } = lowering;
  const [first, second, ...more] = action.args;
  const [starts, ends] = [first?.set, second?.set];
  if (!starts || !ends || more.length > 0) return undefined;
  if (action.args.some((it) => it.variable.type !== 'cell' || (it.when ?? it.optional ?? it.subset)))
    return undefined;
  if (!leadsTo(ctx, [sourceOf(ends)], walks)) return undefined;
  const places = mostMembers(ctx, ends);
  // A listing puts such tests off until a move is drawn.
  const hasCostlyTests = leadsTo(ctx, [...filtersOf(ends), ...action.conditions.flat()], searches);
  if (places === 0 || places === Infinity || (places > FEW_PLACES && hasCostlyTests)) return undefined;

  const movesFrom: MovesFrom = (start, leaf, set = ends) => {
    const args = [
      { ...first, set: items('cell', start) },
      { ...second, set },
    ];
    return new Loops(lowering, { ...action, args }, me, (_, move) => leaf(move)).choose(
      new Map([[action.me, me]]),
    );
  };
  const drawPlace = (cells: Expr, count: Expr): Statement[] =>
    letting('start', nth(cells, below(count)), (start) =>
      letting('place', below(constant(places)), (place) =>
        movesFrom(start, (move) => [returns(move)], narrowed(ends, place)),
      ),
    );
  return new Loops(lowering, action, me, () => []).guard(() =>
    letting('starts', substitute([starts], new Map([[action.me, me]]))[0], (cells) =>
      letting(
        'count',
        fold('count', cells, () => TRUE),
        (count) =>
          places > FEW_PLACES
            ? drawAdaptively(cells, count, constant(places), movesFrom)
            : // All these draws together cost less than the listing that follows if they miss.
              [forEach(range('number', constant(1), count), () => drawPlace(cells, count), 'draw')],
      ),
    ),
  );
}

/**
 * Rejection sampling, for an action whose arguments after the first each come from a short list, such as a digit or a
 * colour, or whose first is one of many numbers. A last argument that is a cell is left to bitboards, which list all its moves at once.
 */
export function samplingLists(lowering: Lowering, action: Action, me: Expr): Statement[] | undefined {
  const { ctx } = lowering;
  const [first, ...others] = action.args;
  if (!first || action.args.some((it) => !it.set || (it.when ?? it.optional ?? it.subset))) return undefined;
  const sources = others.map(({ set }) => sourceOf(set!));
  if (sources.some(({ op }) => op !== 'range' && op !== 'items') || others.at(-1)?.variable.type === 'cell')
    return undefined;
  const sizes = sources.map((source) => largestSize(ctx, source));
  const places = sizes.reduce((product, size) => product * size, 1);
  // A range of numbers is counted and indexed without being listed.
  const numbers = sourceOf(first.set!);
  const isLong =
    numbers.op === 'range' &&
    first.variable.type === 'number' &&
    !some(first.set!, ({ op }) => op === 'let') &&
    largestSize(ctx, numbers) >= LONG_RANGE;
  if ((places < FEWEST_PLACES_IN_LISTS && !isLong) || places > MOST_PLACES_IN_LISTS) return undefined;

  const draw = (starts: Expr, count: Expr): Statement[] => {
    const indexes = others.map((): Variable => ({ name: 'place', type: 'number' }));
    const start: Variable = { name: 'start', type: 'number' };
    const args = [
      { ...first, set: narrowed(isLong ? first.set! : starts, local(start)) },
      ...others.map((argument, i) => ({ ...argument, set: narrowed(argument.set!, local(indexes[i])) })),
    ];
    const loops = new Loops(lowering, { ...action, args }, me, (_, move) => [returns(move)]);
    return [
      declare(start, below(count)),
      ...indexes.map((index, i) => declare(index, below(constant(sizes[i])))),
      ...loops.choose(new Map([[action.me, me]])),
    ];
  };
  const drawing = (starts: Expr): Statement[] =>
    letting(
      'count',
      fold('count', starts, () => TRUE),
      (count) => {
        const share = binary('quotient', binary('*', count, constant(places)), constant(PLACES_FOR_A_DRAW));
        const draws = range('number', constant(1), binary('min', share, constant(MOST_DRAWS)));
        return [forEach(draws, () => draw(starts, count), 'draw')];
      },
    );
  const [starts] = substitute([isLong ? numbers : first.set!], new Map([[action.me, me]]));
  return new Loops(lowering, action, me, () => []).guard(() =>
    isLong ? drawing(starts) : letting('starts', starts, drawing),
  );
}

/**
 * A draw that misses has counted its cell's moves, so that cell keeps only their places from then on. One of all the
 * counted moves is kept to stand for them. No cell is searched in vain twice.
 */
function drawAdaptively(cells: Expr, count: Expr, places: Expr, movesFrom: MovesFrom): Statement[] {
  const variable = (name: string, type: Type = 'number'): Variable => ({ name, type, mutable: true });
  const [known, left, keptRank, rank, found] = ['known', 'left', 'kept_rank', 'rank', 'found'].map((it) =>
    variable(it),
  );
  const [keptStart, start] = ['kept_start', 'start'].map((it) => variable(it, 'cell'));
  const searched = variable('searched', { of: 'cell' });
  const drawStart = (): Statement => assign(start, nth(cells, below(count)));
  const hasRank = (move: Expr): Statement[] => [
    when(equal(local(found), local(rank)), [returns(move)]),
    plus(found, constant(1)),
  ];
  const keep = (place: Expr): Statement[] => [
    when(binary('<', place, local(found)), [assign(keptStart, local(start)), assign(keptRank, place)]),
  ];
  const total = binary('+', local(known), binary('*', local(left), places));
  return [
    ...[known, keptRank, keptStart, searched].map((it) => declare(it, nothingOf(it.type))),
    declare(left, count),
    loop(binary('>', total, constant(0)), [
      declare(start, local(keptStart)),
      declare(rank, local(keptRank)),
      when(binary('>=', below(total), local(known)), [
        assign(rank, below(places)),
        drawStart(),
        loop(has(local(searched), local(start)), [drawStart()]),
      ]),
      declare(found, constant(0)),
      ...letting('from', local(start), (from) => movesFrom(from, hasRank)),
      assign(searched, {
        op: 'union',
        type: searched.type,
        sets: [local(searched), items('cell', local(start))],
      }),
      plus(left, constant(-1)),
      plus(known, local(found)),
      when(binary('>', local(found), constant(0)), letting('place', below(local(known)), keep)),
    ]),
  ];
}
