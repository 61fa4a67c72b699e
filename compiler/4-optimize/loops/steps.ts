/** The steps that the fused loops share. */
import { registerSlot } from '../../../runtime/index.js';
import { call, constant, forEach, isPresent, range, read, run } from '../../ir/build.js';
import type { Expr, Program, Statement, Variable } from '../../ir/nodes.js';

export const actingSeat = (): Variable => ({ name: 'me', type: 'seat', present: true });
export const seatToAct = ({ descriptor }: Program): Expr =>
  read({ name: 'turn', type: 'seat', slot: registerSlot(descriptor, 'turn'), extents: [] });
export const isOver = ({ descriptor }: Program): Expr =>
  isPresent(read({ name: 'ending', type: 'ending', slot: registerSlot(descriptor, 'ending'), extents: [] }));
export const attempt = (me: Expr, move: Expr): Expr => call('applyMove', 'number', me, move);
export const advance = (me: Expr): Statement => run(call('advance', 'void', me));

export function forEachTier(
  { descriptor: { tiers } }: Program,
  body: (tier: Expr) => Statement[],
): Statement[] {
  if (tiers === 1) return body(constant(0));
  return [forEach(range('number', constant(0), constant(tiers - 1)), body, 'tier')];
}
