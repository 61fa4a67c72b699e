/** Whether play may end with every seat a winner, in which case the game is not zero-sum and minimax does not apply. */
import { call } from '../ir/build.js';
import type { AnyNode } from '../ir/nodes.js';
import type { Lowering } from './lowering.js';
import { leadsTo, triggersOf } from '../2-analyze/reach.js';

export function mayShareWins({ ctx, game }: Lowering): boolean {
  // No search takes a free action, so an ending that only those reach, such as a resignation, does not count.
  const searched = [
    ...game.actions.filter(({ free }) => !free).map(({ effects }) => effects),
    ...[...triggersOf(ctx).values()].flat(),
    'advance',
    'checkFinalEndings',
  ].map((name) => call(name, 'void'));
  // `finish` writes the ending's number negated, and that need not be a constant.
  const mayFinish =
    (ending: number) =>
    (node: AnyNode): boolean =>
      node.op === 'write' &&
      node.store === ctx.registers.refusal &&
      node.value.op === 'binary' &&
      (node.value.right.op !== 'const' || node.value.right.value === ending);
  return game.endings.some(
    ({ when, loses, namesAll, namesSet }, index) =>
      namesSet &&
      !(loses && namesAll) &&
      (when !== undefined || leadsTo(ctx, searched, mayFinish(index + 1))),
  );
}
