/** The two forms of a zone's cards: its pile read place by place, and the cards that say they lie there. */
import type { GameDescriptor } from '../../../runtime/index.js';
import { boundsOf } from '../../ir/bounds.js';
import type { Expr } from '../../ir/nodes.js';
import { isConstant, isVariable } from './shapes.js';

/** The zone, if the set is all of its pile. */
export function zoneOfPile(set: Expr, { cards }: GameDescriptor): Expr | undefined {
  if (set.op !== 'gather' || set.set.op !== 'range' || set.body.op !== 'items') return undefined;
  const { from, to: size } = set.set;
  const [card, ...others] = set.body.items;
  if (!isConstant(from, 1) || size.op !== 'read' || size.store.slot !== cards?.sizes) return undefined;
  const isPile = others.length === 0 && card?.op === 'read' && card.store.slot === cards.piles;
  return isPile && isVariable(card.index[1], set.binds) ? size.index[0] : undefined;
}

/** Whether a zone surely keeps its cards in the order of their ids. */
export function isSorted(zone: Expr, descriptor: GameDescriptor): boolean {
  const [least, most] = boundsOf(zone, descriptor);
  const zones = descriptor.cards?.zones ?? [];
  return zones.every(({ first, ordered }, i) => !ordered || first > most || zones[i + 1]?.first <= least);
}
