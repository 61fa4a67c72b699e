name: Rummy
about: Draw a card, lay down any sets and runs, and discard. The first with three cards or fewer wins.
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
  table: {}
use:
  melds: {}
setup:
  do: { for: s in seats, do: 'deal(stock, hand[s], 12)' }
on:
  turn_start: deal(stock, hand[me])
actions:
  lay:
    choose:
      meld: { from: 'hand[me]', size: 3..13 }
    if: is_meld(meld)
    do: ['move(meld, table)', again]
  discard:
    choose: { card: 'hand[me]' }
    do: move(card, pile)
score: -count(hand[me])
end:
  out: { when: 'mover != none and count(hand[mover]) <= 3', win: mover }
  no_stock: { when: not any(stock), win: highest score }
