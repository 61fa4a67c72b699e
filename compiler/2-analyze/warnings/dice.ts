import { openRollInSecret } from '../../diagnostics/catalogue/warn.js';
import type { AnyNode } from '../../ir/nodes.js';
import { some } from '../../ir/traverse.js';
import { bodyOf } from '../reach.js';
import { flowsIntoSecret } from '../secret-flow.js';
import type { Inspection } from './inspection.js';
import { get } from '../../1-parse/read/nodes.js';

/** Only a roll written in the assignment is hidden with the secret. One that comes by a name or a definition is not. */
export function warnOfDice(inspection: Inspection): void {
  const { ctx } = inspection;
  const roll = ctx.recall<string>('roll');
  if (roll === undefined || !ctx.hasSecrets) return;
  ctx.spec.rules.dice.forEach(({ name, key, value }, index) => {
    if (get(value, 'visible')) return;
    const isOpenRoll = (node: AnyNode): boolean => {
      const [, die, audience] = node.op === 'call' && node.name === roll ? node.args : [];
      return die?.op === 'const' && die.value === index + 1 && audience.op === 'const';
    };
    const returnsRoll = (node: AnyNode): boolean => node.op === 'return' && some(node, isOpenRoll);
    const givesRoll = (node: AnyNode): boolean =>
      isOpenRoll(node) || (node.op === 'call' && some(bodyOf(ctx, node.name), returnsRoll));
    if ([...ctx.functions.values()].some(({ body }) => flowsIntoSecret(ctx, body, givesRoll, false)))
      inspection.warn(openRollInSecret(name), key.span);
  });
}
