name: Gin
about: Gin rummy for one deal, with no laying off. Draw and discard, and knock with ten points of deadwood or fewer.
seats: 2
topology: { type: tableau }
endless: true
decks:
  pack:
    suit: { C: clubs, D: diamonds, H: hearts, S: spades }
    rank: [A, 2..10, J, Q, K]
    named: '{rank}{suit}'
zones:
  stock: { holds: pack, shuffled: true, visible: nobody }
  hand: { per: seat, visible: owner }
  pile: { ordered: true }
use:
  melds: { value: 'min(card.rank, 10)' }
setup:
  do:
    - for: s in seats
      do: deal(stock, hand[s], 10)
    - deal(stock, pile)
actions:
  draw:
    if: count(hand[me]) == 10
    do: ['deal(stock, hand[me])', again]
  take:
    if: count(hand[me]) == 10
    do: ['deal(pile, hand[me])', again]
  discard:
    if: count(hand[me]) == 11
    choose: { card: 'hand[me]' }
    do: move(card, pile)
  knock:
    if: count(hand[me]) == 11
    choose:
      card: hand[me] where deadwood(hand[me] - it) <= 10
    do: ['move(card, pile)', finish(knocked)]
score: -deadwood(hand[me])
end:
  knocked: { win: highest score }
  dead: { when: 'count(stock) == 2 and count(hand[me]) == 10', draw: true }
