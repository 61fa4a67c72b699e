import { REGISTERS } from '../../runtime/index.js';
import type { Context } from '../2-analyze/context.js';
import type { StateVariable } from '../2-analyze/model.js';
import { overLimit } from '../diagnostics/catalogue/check.js';
import type { Store } from '../ir/nodes.js';
import { LIMITS } from '../limits.js';
import { pauseStoresIfUsed } from '../2-analyze/pause-stores.js';

/** Gives every store its slot: the board, what lies on cells, the registers, then the rest. Returns the total. */
export function layOut(ctx: Context): number {
  const { variables, cards, registers, board } = ctx;
  const liesOnCells = ({ dimensions }: StateVariable): boolean =>
    dimensions.some(({ axis }) => axis === 'cell');
  const stores: Store[] = [
    board.store,
    ...variables.filter(liesOnCells).map(({ store }) => store),
    ...REGISTERS.map((name) => registers[name]),
    ...variables.filter((variable) => !liesOnCells(variable)).map(({ store }) => store),
    ...(ctx.names.zone.length + ctx.names.card.length > 0 ? [cards.sizes, cards.piles, cards.places] : []),
    ...(Object.values(pauseStoresIfUsed(ctx) ?? {}) as Store[]),
  ];
  let slots = 0;
  for (const store of stores) {
    store.slot = slots;
    slots += store.extents.reduce((size, extent) => size * extent, 1);
    if (slots > LIMITS.slots) {
      const span =
        variables.find((variable) => variable.store === store)?.declaration?.span ?? ctx.spec.root.span;
      ctx.abandon(
        overLimit('The number of values in a position', LIMITS.slots, 'Keep less per cell, card or number.'),
        span,
      );
    }
  }
  return slots;
}
