/** A rule that works from a hidden zone may ask only once it has shown its card. */
import { tellingQuestion } from '../../diagnostics/catalogue/check.js';
import { constant } from '../../ir/build.js';
import type { Statement } from '../../ir/nodes.js';
import { some } from '../../ir/traverse.js';
import type { Context } from '../context.js';
import { checkEffects } from '../effects.js';
import { isQuestion } from '../questions.js';
import { leadsTo } from '../reach.js';
import type { Scope } from '../scope.js';
import { isHandling } from './copies.js';
import type { CardRule } from './entries.js';

const checked = (ctx: Context): Map<CardRule, Statement[]> =>
  ctx.memo('effects of card rules', () => new Map<CardRule, Statement[]>());

/** The effects of an `on` or a `before`. */
export function checkStanding(scope: Scope, rule: CardRule): Statement[] {
  const effects = checkEffects(scope, rule.body);
  if (rule.subject.text !== 'leaves') checked(scope.ctx).set(rule, effects);
  return effects;
}

/** Call it once every function that the rules call is defined. */
export function checkDiscretion(ctx: Context): void {
  for (const [{ zones, subject }, effects] of checked(ctx)) {
    const hidden = zones.find(({ first }) => !ctx.cards.isPublic(constant(first, 'zone')));
    if (!hidden) continue;
    some(effects, (node) => {
      if (node.op !== 'call') return false;
      const [, card] = node.args;
      if (isHandling(ctx, node, 1) && card.op === 'local' && ['this', 'card'].includes(card.variable.name))
        return true;
      const asks = leadsTo(ctx, [node], (other) => isQuestion(ctx, other), false);
      if (asks) ctx.fail(tellingQuestion(hidden.name), subject.span);
      return asks;
    });
  }
}
