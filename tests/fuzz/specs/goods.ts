/** A named set, with a variable that is kept per it and costs that are paid from that. */
import type { Draft, Section } from './draft.js';
import { extend, type Grammar } from './writer.js';

const PHRASES: Grammar = {
  good: ['oak', 'tin', 'fur', 'first(best(@ in ware, wares[me][@]))'],
  amounts: ['<good>', '<small> * <good>', 'oak + 2 * <good>', 'wares[next(me)] - <good>'],
};

/** Added to the phrases that every game has. */
const MORE: Grammar = {
  number_leaf: ['wares[me][<good>]', 'sum(wares[me])'],
  number: ['amount(<amounts>)', 'amount(<amounts>, <good>)'],
  test: ['affords(<amounts>)', 'affords(<amounts>, next(me))'],
  effect: ['wares[me][<good>] = 3'],
};

export function withGoods({ words, state }: Draft): Section {
  Object.assign(words, PHRASES);
  extend({ words }, MORE);
  state.wares = { per: ['seat', 'ware'], range: '0..99999', initial: 2 };
  return { names: { ware: ['oak', 'tin', 'fur'] } };
}

export const spending = (draft: Draft): Section => ({
  choose: { wanted: 'ware' },
  cost: draft.writer.write('<amounts>'),
  do: {
    match: 'wanted',
    cases: { oak: 'gain(tin)', 'tin, fur': ['gain(wanted)', draft.effect(['last.to'])] },
  },
});
