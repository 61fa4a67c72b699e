/** Lets a playout draw a placement without listing them all. */
import type { Context } from '../2-analyze/context.js';
import type { Action } from '../2-analyze/model.js';
import { alignmentsOf, searchIn } from '../2-analyze/shapes/search.js';
import { shapesIn } from '../2-analyze/shapes/shapes.js';
import { classOf, entry, listed, placementOf, siteAt, spotOf } from '../2-analyze/shapes/tables.js';
import {
  and,
  binary,
  call,
  constant,
  dispatch,
  equal,
  filter,
  fold,
  forEach,
  has,
  items,
  native,
  not,
  or,
  range,
  returns,
  TRUE,
  when,
} from '../ir/build.js';
import { SHORTCUTS } from '../ir/evaluate.js';
import type { Expr, Statement } from '../ir/nodes.js';
import { mentions, substitute } from '../ir/traverse.js';
import { canName } from '../2-analyze/builtins/turns.js';
import { tiersOf } from './generate.js';
import { Loops } from './loops.js';
import { defineFunction, letting, type Lowering } from './lowering.js';

/** After this many misses, few placements are left, and listing them is cheaper than drawing on. */
const MOST_DRAWS = 200;
const NO_MOVE = constant(-1);

/** A placement that covers several seeds counts only from the lowest, so that each is as likely as any other. */
function defineAttempt(ctx: Context): string {
  const alignments = alignmentsOf(shapesIn(ctx)!, false);
  const sites = { of: 'cell' } as const;
  const about = 'The placement with one of its sites on a seed, if it fits.';
  const parameters = { alignment: 'number', seed: 'cell', room: sites, seeds: sites } as const;
  return defineFunction(
    ctx,
    ctx.claimName('try_placement'),
    about,
    parameters,
    'placement',
    (index, seed, room, seeds) => {
      const part = (name: 'pose' | 'anchor' | 'seedClass'): Expr =>
        entry(
          ctx,
          `alignment_${name.replace('Class', '_class')}`,
          'number',
          () => alignments.map((it) => it[name]),
          index,
        );
      const miss = [returns(constant(0, 'placement'))];
      const offsets = listed(ctx, 'alignment_offsets', () => alignments.map((it) => it.offsets), index);
      return letting('spot', spotOf(ctx, seed), (spot) => [
        ...(classOf(ctx, seed).op === 'const'
          ? []
          : [when(not(equal(classOf(ctx, seed), part('seedClass'))), miss)]),
        forEach(offsets, (offset) =>
          letting('site', siteAt(ctx, spot, offset), (site) => [
            when(or(not(has(room, site)), and(binary('<', site, seed), has(seeds, site))), miss),
          ]),
        ),
        returns(placementOf(ctx, part('pose'), siteAt(ctx, spot, part('anchor')))),
      ]);
    },
  );
}

/** Rejection sampling, for an action that chooses a kind and then a placement of it that covers a seed. */
function sampling(lowering: Lowering, action: Action, me: Expr): Statement[] | undefined {
  const { ctx } = lowering;
  if (lowering.encoding.isRanked(action) || lowering.pauses?.keptBy(action).length) return undefined;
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
      const attempt = call(
        ctx.memo('try placement', () => defineAttempt(ctx)),
        'placement',
        index,
        seed,
        room,
        seeds,
      );
      const args = [
        { ...piece, set: filter(items('kind', drawn), (it) => has(kinds, it), 'kind') },
        { ...place, set: search.with(items('placement', attempt)) },
      ];
      const loops = new Loops(lowering, { ...action, args }, me, (_, move) => [returns(move)]);
      return loops.choose(new Map([[action.me, me]]));
    });
  return new Loops(lowering, action, me, () => []).guard(() =>
    letting('room', within, (room) =>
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

/** A draw stands for its whole tier only while no other action of that tier is on offer. */
export function defineSampler(lowering: Lowering): void {
  const { ctx, game } = lowering;
  if (!shapesIn(ctx) || game.actions.some(({ prefer, compulsory }) => prefer ?? compulsory)) return;
  let isUseful = false;
  const about =
    'A pseudo-legal move of a tier, each as likely as any other, or -1 if none was found quickly.';
  defineFunction(ctx, SHORTCUTS.sample, about, { me: 'seat', tier: 'number' }, 'number', (me, tier) => {
    const cases = tiersOf(game.actions).map(({ priority }) => {
      const actions = game.actions.filter((action) => !action.free && action.priority === priority);
      return actions.flatMap((action) => {
        const statements = sampling(lowering, action, me);
        const others = actions
          .filter((other) => other !== action)
          .map(({ id }) => call(canName(ctx, id), 'boolean', me));
        isUseful ||= statements !== undefined;
        return statements ? [when(not(or(...others)), statements)] : [];
      });
    });
    return [...dispatch(tier, 0, cases), returns(NO_MOVE)];
  });
  if (!isUseful) ctx.functions.delete(SHORTCUTS.sample);
}
