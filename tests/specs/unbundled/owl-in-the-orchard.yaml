name: Owl in the Orchard
about: A trick game for two. A three swaps a card for the one that names trumps, a five draws a card and buries one, and each seven scores.
seats: 2
topology: { type: tableau }
decks:
  pack: { suit: [bells, keys, moons], rank: 1..9 }
zones:
  stock: { holds: pack, shuffled: true, visible: nobody }
  hand: { per: seat, visible: owner }
  trump: {}
  trick: {}
  won: { per: seat, visible: nobody }
state:
  bonus: { per: seat, range: 0..9 }
use:
  trick-taking:
    hand: hand[me]
    trick: trick
    won: won[me]
    trumps: cards where it.suit == top(trump).suit
setup:
  do:
    - for: s in seats
      do: deal(stock, hand[s], 9)
    - deal(stock, trump)
    - start_tricks(first(seats))
amend:
  play:
    do: perform(card)
cards:
  owl:
    where: rank == 3
    do:
      - ask: { swap: { from: 'hand[me]', optional: true } }
      - if: swap != none
        then: move(trump, hand[me])
      - move(swap, trump)
  gardener:
    where: rank == 5
    do:
      - deal(stock, hand[me])
      - ask: { bury: 'hand[me]' }
      - move_under(bury, stock)
  windfall:
    where: rank == 7
    in: won
    on: { enters: 'bonus[me] += 1' }
score: tricks_won[me] + bonus[me]
end:
  done: { when: 'all(s in seats, not any(hand[s]))', win: highest score }
examples:
  a_power_does_not_excuse_from_following:
    position: hand[0]=moons-1 hand[1]=bells-5,moons-2 trump=keys-1 stock=*
    moves: play moons-1
    expect: { actions: [play moons-2] }
  an_owl_may_take_a_card_of_the_suit_led:
    position: hand[0]=moons-1,keys-9 hand[1]=bells-3,bells-2 trump=moons-8 stock=*
    moves: play moons-1; play bells-3; swap bells-2
    expect: { zones: { trump: [bells-2] }, variables: { tricks_won: [0, 1] } }
  an_owl_may_leave_the_trump:
    position: hand[0]=bells-3,keys-9 hand[1]=bells-1,bells-2 trump=moons-8 stock=*
    moves: play bells-3; swap
    expect: { zones: { trump: [moons-8] }, turn: 1 }
