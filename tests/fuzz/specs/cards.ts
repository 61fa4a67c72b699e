/** Cards beside the board, so that rules read and change zones and secrets among everything else. */
import type { Draft, Section } from './draft.js';
import { extend, type Grammar } from './writer.js';

const PHRASES: Grammar = {
  zone: ['fan[me]', 'fan[me]', 'fan[next(me)]', 'pile', 'stock'],
  alike: [
    'any(@ in <cards>, count(<cards> where it.worth == @.worth) <compare> <small>)',
    'count(@ in <cards>, count(n@ in <zone>, n@ == @) <compare> <small>) <compare> <small>',
    'all(@ in 0..4, count(<cards> where it.worth == @) <compare> <small>)',
    'count(@ in <cards>, any(n@ in <cards>, n@.suit == red and n@.worth == @.worth + 1)) % 2 == 0',
  ],
  cards_leaf: ['<zone>'],
  cards: [
    '(<cards> where it.worth <compare> <small>)',
    '(<cards> where it.suit == top(<zone>).suit)',
    '(<cards> or <cards>)',
    '(<cards> - <cards>)',
  ],
};

/** Added to the phrases that every game has. */
const MORE: Grammar = {
  number_leaf: ['count(<zone>)', 'top(<zone>).worth'],
  number: [
    'sum(@ in <cards>, @.worth)',
    'count(<cards>)',
    'longest(<cards>)',
    'count(each(@ in <cards>, @.worth))',
  ],
  test: [
    'any(<cards>)',
    'any(@ in <cards>, count(<zone> where it.worth == @.worth) > 1)',
    '<alike>',
    'top(<zone>) in <cards>',
  ],
  guard: ['any(<cards>)', 'count(<zone>) < 4'],
  effect: [
    'move(<cards>, pile)',
    'move(<cards>, fan[me])',
    'move(set(top(<zone>)), stock)',
    'move_into(set(top(<zone>)), stock, count(<zone>))',
    'reveal(<cards>)',
    'tell(<cards>, suit == red)',
    'tell(<cards>, worth, me)',
  ],
};

/** Teaches the draft's writer about cards, and gives the keys that declare them. */
export function withCards({ luck, words }: Draft): Section {
  Object.assign(words, PHRASES);
  extend({ words }, MORE);
  return {
    decks: { pack: { suit: ['red', 'blue'], worth: '1..3', copies: luck.pick([1, 2]) } },
    zones: {
      stock: { holds: 'pack', shuffled: true, visible: 'nobody' },
      fan: { per: 'seat', visible: luck.pick(['owner', 'owner', 'others']) },
      pile: {},
    },
  };
}

export const CARD_DEFINITIONS: Section = {
  'longest(some)':
    'max(c in some, 1 + longest(some - c where it.worth == c.worth + 1 and it.suit == c.suit))',
  'price(card)': 'card.worth',
  'throw_away(card)': ['move(card, pile)', { if: 'price(card) > 1', then: 'perform(card)' }],
};

/** What some of the cards do. */
export const cardRules = (draft: Draft): Section => ({
  low: {
    where: 'worth == 1',
    in: 'pile',
    modify: { price: draft.luck.pick(['price + 1', 'price - this.worth']) },
  },
  high: {
    where: 'it.worth == 3',
    do: draft.effect(['last.to']),
    in: 'pile',
    on: draft.luck.maybe(0.4, () => ({ enters: draft.effect(['last.to']) })),
  },
  armour: draft.luck.maybe(0.3, () => ({
    where: 'it.worth == 2 and it.suit == blue',
    in: 'pile',
    before: { throw_away: { if: draft.writer.write('<test>', [], 0), do: 'cancel' } },
  })),
  shield: draft.luck.maybe(0.4, () => ({
    where: 'it.worth == 2 and it.suit == red',
    react: { throw_away: { in: 'fan', if: 'me != seat', do: 'cancel' } },
  })),
});

export const drawing = (): Section => ({ if: 'any(stock)', do: 'deal(stock, fan[me], 1)' });

/** Look-ahead cannot draw chance, so the cards are shuffled when a turn starts. */
export const reshuffling = (): Section => ({
  event: 'turn_start',
  if: 'count(pile) > 2',
  do: ['move(pile, stock)', 'shuffle(stock)'],
});

/** Its arguments are ranked, and not packed into the move. */
export const sifting = (draft: Draft): Section => ({
  choose: {
    some: { from: draft.writer.write('fan[me] and <cards>'), size: 'any', optional: draft.luck.chance(0.3) },
    whom: { from: 'seats', if: 'any(some)' },
  },
  if: draft.luck.maybe(0.8, () =>
    draft.writer.write([
      'count(some) < 3 and <test>',
      'all(@ in some, @.suit == first(some).suit) or all(@ in some, @.worth <compare> first(some).worth)',
      'count(each(@ in some, @.worth)) == 1 and (count(some) > 1 or <test>)',
      'not any(@ in some, @ in <cards>)',
      'sum(@ in some, @.worth) <compare> <length> or max(@ in some, @.worth) - min(@ in some, @.worth) == 1',
    ]),
  ),
  do: { if: 'whom != none', then: 'move(some, fan[whom])' },
  ensure: draft.luck.maybe(0.3, () => draft.writer.write('<guard>')),
});

export const discarding = (draft: Draft): Section => ({
  choose: {
    card: draft.luck.chance(0.2)
      ? { from: 'pile or top(stock, 2)', by: 'place' }
      : draft.writer.write(['fan[me]', 'fan[me] and <cards>']),
  },
  do: ['throw_away(card)', draft.effect(['last.to'])],
  ensure: draft.luck.maybe(0.3, () => draft.writer.write('<guard>')),
});
