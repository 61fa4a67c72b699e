/** Lets a playout draw a placement without listing them all. */
import type { Context } from '../2-analyze/context.js';
import type { Action } from '../2-analyze/model.js';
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
const MOST_DRAWS = 200;
const NO_MOVE = constant(-1);

/**
 * The placement of an alignment on a seed, if it fits. One that covers several seeds counts only from the lowest, so
 * that each is as likely as any other.
 */
function attempt(ctx: Context, index: Expr, seed: Expr, room: Expr, seeds: Expr): Expr {
  const alignments = alignmentsOf(shapesIn(ctx)!, false);
  const part = (name: 'pose' | 'anchor' | 'seedClass'): Expr =>
    entry(
      ctx,
      `alignment_${name.replace('Class', '_class')}`,
      'number',
      () => alignments.map((it) => it[name]),
      index,
    );
  const offsets = listed(ctx, 'alignment_offsets', () => alignments.map((it) => it.offsets), index);
  const suits = classOf(ctx, seed).op === 'const' ? TRUE : equal(classOf(ctx, seed), part('seedClass'));
  return sharing(spotOf(ctx, seed), 'spot', (spot) => {
    const isFree = (offset: Expr): Expr =>
      sharing(siteAt(ctx, spot, offset), 'site', (site) =>
        and(has(room, site), not(and(binary('<', site, seed), has(seeds, site)))),
      );
    const placement = placementOf(ctx, part('pose'), siteAt(ctx, spot, part('anchor')));
    return cond(and(suits, fold('all', offsets, isFree, 'offset')), placement, constant(0, 'placement'));
  });
}

const searches = ({ op }: AnyNode): boolean =>
  ['fold', 'nth', 'flood', 'chain', 'walk', 'for', 'while', 'suppose'].includes(op);

/** Rejection sampling, for an action that chooses a kind and then a placement of it that covers a seed. */
export function samplingPlacements(lowering: Lowering, action: Action, me: Expr): Statement[] | undefined {
  const { ctx } = lowering;
  const [piece, place, ...more] = action.args;
  const search = place?.set && searchIn(ctx, place.set);
  const kinds = piece?.set;
  if (!search || !kinds || more.length > 0 || [piece, place].some((it) => it.when ?? it.optional))
    return undefined;
  const [kind, ...sets] = search.args;
  if (
    kind.op !== 'local' ||
    kind.variable !== piece.variable ||
    sets.length < 2 ||
    mentions(sets, piece.variable)
  )
    return undefined;
  const alignments = alignmentsOf(shapesIn(ctx)!, false);
  const [within, covering] = substitute(sets, new Map([[action.me, me]]));
  const draw = (room: Expr, seeds: Expr, count: Expr): Statement[] =>
    letting('alignment', native('below', 'number', constant(alignments.length)), (index) => {
      const drawn = entry(ctx, 'alignment_kind', 'kind', () => alignments.map((it) => it.kind), index);
      const seed: Expr = { op: 'nth', type: 'cell', set: seeds, index: native('below', 'number', count) };
      const tried = sharing(seed, 'seed', (at) => attempt(ctx, index, at, room, seeds));
      const args = [
        { ...piece, set: filter(items('kind', drawn), (it) => has(kinds, it), 'kind') },
        { ...place, set: search.with(items('placement', tried)) },
      ];
      const loops = new Loops(lowering, { ...action, args }, me, (_, move) => [returns(move)]);
      return loops.choose(new Map([[action.me, me]]));
    });
  // The draws test few of the room's sites, so it is listed only if a test would have to search.
  const withRoom = (body: (room: Expr) => Statement[]): Statement[] =>
    leadsTo(ctx, [within], searches) ? letting('room', within, body) : body(within);
  return new Loops(lowering, action, me, () => []).guard(() =>
    withRoom((room) =>
      letting('seeds', covering, (seeds) =>
        letting(
          'count',
          fold('count', seeds, () => TRUE),
          (count) => [
            when(equal(count, constant(0)), [returns(NO_MOVE)]),
            forEach(
              range('number', constant(1), constant(MOST_DRAWS)),
              () => draw(room, seeds, count),
              'draw',
            ),
          ],
        ),
      ),
    ),
  );
}
