name: Called whist
about: >-
  Two pairs play one deal of thirteen tricks. North looks at the hand, names trumps and leads. The pair with more tricks wins.
seats:
  names: [north, east, south, west]
  teams: [[north, south], [east, west]]
topology: { type: tableau }
decks:
  pack:
    suit: { C: clubs, D: diamonds, H: hearts, S: spades }
    rank: [2..10, J, Q, K, A]
    named: '{rank}{suit}'
zones:
  stock: { holds: pack, shuffled: true, visible: nobody }
  hand: { per: seat, visible: owner, lacks: shown_to_lack(owner) }
  trick: { ordered: true }
  won: { per: seat }
state:
  trump: { values: [clubs, diamonds, hearts, spades] }
use:
  trick-taking:
    hand: hand[me]
    trick: trick
    won: won[me]
    trumps: cards where it.suit == trump
    enabled: phase == playing
setup:
  do:
    - for: s in seats
      do: deal(stock, hand[s], 13)
phases:
  calling:
    actions:
      call:
        choose:
          suit: [clubs, diamonds, hearts, spades]
        do:
          - trump = suit
          - start_tricks(me)
          - go(playing)
  playing: {}
score: sum(s in team, tricks_won[s])
end:
  played_out:
    when: all(s in seats, count(hand[s]) == 0)
    win: highest score
examples:
  the_caller_leads:
    moves: call hearts
    expect: { turn: north, actions: 13 }
