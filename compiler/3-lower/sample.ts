/** Lets a playout draw a move without listing them all. */
import { canName } from '../2-analyze/builtins/turns.js';
import { call, constant, dispatch, not, or, returns, when } from '../ir/build.js';
import { SHORTCUTS } from '../ir/evaluate.js';
import { tiersOf } from './generate.js';
import { defineFunction, type Lowering } from './lowering.js';
import { samplingChoices, samplingLists } from './sample-choices.js';
import { samplingPlacements } from './sample-placements.js';

/** In a tier with more, some other action is nearly always on offer. */
const FEW_ACTIONS = 3;

/** A draw stands for its whole tier only while no other action of that tier is on offer. */
export function defineSampler(lowering: Lowering): void {
  const { ctx, game } = lowering;
  if (game.actions.some(({ prefer, compulsory }) => prefer ?? compulsory)) return;
  let isUseful = false;
  const about =
    'A pseudo-legal move of a tier, each as likely as any other, or -1 if none was found quickly.';
  defineFunction(ctx, SHORTCUTS.sample, about, { me: 'seat', tier: 'number' }, 'number', (me, tier) => {
    const cases = tiersOf(game.actions).map(({ priority }) => {
      const actions = game.actions.filter((action) => !action.free && action.priority === priority);
      return actions.flatMap((action) => {
        if (lowering.encoding.isRanked(action) || lowering.pauses?.keptBy(action).length) return [];
        const statements =
          samplingPlacements(lowering, action, me) ??
          samplingChoices(lowering, action, me) ??
          (actions.length <= FEW_ACTIONS ? samplingLists(lowering, action, me) : undefined);
        if (!statements) return [];
        const others = actions
          .filter((other) => other !== action)
          .map(({ id }) => call(canName(ctx, id), 'boolean', me));
        isUseful = true;
        return [when(not(or(...others)), statements)];
      });
    });
    return [...dispatch(tier, 0, cases), returns(constant(-1))];
  });
  if (!isUseful) ctx.functions.delete(SHORTCUTS.sample);
}
