/** The steps that the fused loops share. */
import { registerSlot } from '../../../runtime/blueprint.js';
import { call, constant, forEach, isPresent, range, read, run } from '../../kernel/build.js';
import type { Expr, Program, Statement, Variable } from '../../kernel/nodes.js';

export const actingSeat = (): Variable => ({ name: 'me', type: 'seat', present: true });
export const seatToAct = ({ blueprint }: Program): Expr =>
  read({ name: 'turn', type: 'seat', slot: registerSlot(blueprint, 'turn'), extents: [] });
export const isOver = ({ blueprint }: Program): Expr =>
  isPresent(read({ name: 'ending', type: 'ending', slot: registerSlot(blueprint, 'ending'), extents: [] }));
export const attempt = (me: Expr, move: Expr): Expr => call('attempt', 'number', me, move);
export const advance = (me: Expr): Statement => run(call('advance', 'void', me));

export function forEachTier(
  { blueprint: { tiers } }: Program,
  body: (tier: Expr) => Statement[],
): Statement[] {
  if (tiers === 1) return body(constant(0));
  return [forEach(range('number', constant(0), constant(tiers - 1)), body, 'tier')];
}
