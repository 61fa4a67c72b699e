/** Lets a playout draw a placement without listing them all. */
import type { Context } from '../2-analyze/context.js';
import type { Action, Argument } from '../2-analyze/model.js';
import { alignmentsOf, searchIn } from '../2-analyze/shapes/search.js';
import { shapesIn } from '../2-analyze/shapes/shapes.js';
import { classOf, entry, listed, placementOf, siteAt, spotOf } from '../2-analyze/shapes/tables.js';
import {
  and,
  binary,
  cond,
  constant,
  equal,
  filter,
  fold,
  forEach,
  has,
  items,
  native,
  not,
  range,
  returns,
  sharing,
  TRUE,
  when,
} from '../ir/build.js';
import type { AnyNode, Expr, Statement } from '../ir/nodes.js';
import { mentions, substitute } from '../ir/traverse.js';
import { Loops } from './loops.js';
import { letting, type Lowering } from './lowering.js';
import { leadsTo } from '../2-analyze/reach.js';

/** After this many misses, few placements are left, and listing them is cheaper than drawing on. */
const MOST_DRAWS = 64;
const NO_MOVE = constant(-1);

/** Without seeds, only a pose's anchor is aligned, and it may lie on any site. */
const prefixOf = (seeds: Expr | undefined): string => (seeds ? 'alignment' : 'anchoring');

/**
 * The placement of an alignment on a seed, if it fits. One that covers several seeds counts only from the lowest, so
 * that each is as likely as any other.
 */
function attempt(ctx: Context, index: Expr, seed: Expr, room: Expr, seeds?: Expr): Expr {
  const alignments = alignmentsOf(shapesIn(ctx)!, !seeds);
  const part = (name: 'pose' | 'anchor' | 'seedClass'): Expr =>
    entry(
      ctx,
      `${prefixOf(seeds)}_${name.replace('Class', '_class')}`,
      'number',
      () => alignments.map((it) => it[name]),
      index,
    );
  const offsets = listed(ctx, `${prefixOf(seeds)}_offsets`, () => alignments.map((it) => it.offsets), index);
  const suits = classOf(ctx, seed).op === 'const' ? TRUE : equal(classOf(ctx, seed), part('seedClass'));
  return sharing(spotOf(ctx, seed), 'spot', (spot) => {
    const isFree = (offset: Expr): Expr =>
      sharing(siteAt(ctx, spot, offset), 'site', (site) =>
        and(has(room, site), seeds ? not(and(binary('<', site, seed), has(seeds, site))) : TRUE),
      );
    const placement = placementOf(ctx, part('pose'), siteAt(ctx, spot, part('anchor')));
    return cond(
      and(suits, seeds ? TRUE : has(room, seed), fold('all', offsets, isFree, 'offset')),
      placement,
      constant(0, 'placement'),
    );
  });
}

const searches = ({ op }: AnyNode): boolean =>
  ['fold', 'gather', 'nth', 'flood', 'group', 'line', 'chain', 'walk', 'for', 'while', 'suppose'].includes(
    op,
  );

/** Rejection sampling, for an action that chooses a placement, and perhaps its kind before that. */
export function samplingPlacements(lowering: Lowering, action: Action, me: Expr): Statement[] | undefined {
  const { ctx } = lowering;
  const [place, piece, ...more] = action.args.toReversed() as (Argument | undefined)[];
  const search = place?.set && searchIn(ctx, place.set);
  if (
    !search ||
    more.length > 0 ||
    action.args.some((it) => !it.set || (it.when ?? it.optional ?? it.subset))
  )
    return undefined;
  const [kind, ...sets] = search.args;
  if (piece && (kind.op !== 'local' || kind.variable !== piece.variable || mentions(sets, piece.variable)))
    return undefined;
  const [within, covering] = substitute(sets, new Map([[action.me, me]])) as [Expr, Expr?];
  const alignments = alignmentsOf(shapesIn(ctx)!, !covering);
  const below = (count: Expr): Expr => native('below', 'number', count);

  const draws = (room: Expr, seed: Expr, seeds?: Expr): Statement => {
    const draw = (index: Expr): Statement[] => {
      const drawn = entry(
        ctx,
        `${prefixOf(seeds)}_kind`,
        'kind',
        () => alignments.map((it) => it.kind),
        index,
      );
      const tried = items(
        'placement',
        sharing(seed, 'seed', (at) => attempt(ctx, index, at, room, seeds)),
      );
      const args = piece
        ? [
            { ...piece, set: filter(items('kind', drawn), (it) => has(piece.set!, it), 'kind') },
            { ...place, set: search.with(tried) },
          ]
        : [{ ...place, set: search.with(cond(equal(drawn, kind), tried, items('placement'))) }];
      const loops = new Loops(lowering, { ...action, args }, me, (_, move) => [returns(move)]);
      return loops.choose(new Map([[action.me, me]]));
    };
    const rounds = range('number', constant(1), constant(MOST_DRAWS));
    return forEach(rounds, () => letting('alignment', below(constant(alignments.length)), draw), 'draw');
  };
  const drawsIn = (room: Expr): Statement[] => {
    if (!covering)
      return [draws(room, binary('+', below(constant(ctx.sizeOf('cell'))), constant(1), 'cell'))];
    return letting('seeds', covering, (seeds) =>
      letting(
        'count',
        fold('count', seeds, () => TRUE),
        (count) => [
          when(equal(count, constant(0)), [returns(NO_MOVE)]),
          draws(room, { op: 'nth', type: 'cell', set: seeds, index: below(count) }, seeds),
        ],
      ),
    );
  };
  // The draws test few of the room's sites, so it is listed only if a test would have to search.
  return new Loops(lowering, action, me, () => []).guard(() =>
    leadsTo(ctx, [within], searches) ? letting('room', within, drawsIn) : drawsIn(within),
  );
}
