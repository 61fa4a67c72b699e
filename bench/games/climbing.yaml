name: Climbing
about: After Big Two. Beat the last play with as many cards, all of one rank or a straight of five.
seats: 4
topology: { type: tableau }
decks: { pack: { suit: [a, b, c, d], rank: 1..13 } }
zones:
  { stock: { holds: pack, shuffled: true, visible: nobody }, hand: { per: seat, visible: owner }, pile: {} }
state: { high: { range: 0..13 }, width: { range: 0..5 } }
endless: true
setup: { do: { for: s in seats, do: 'deal(stock, hand[s], 13)' } }
define:
  ranks(some): count(each(c in some, c.rank))
  is_straight(some): count(some) == 5 and ranks(some) == 5 and max(c in some, c.rank) - min(c in some, c.rank) == 4
actions:
  play:
    choose: { some: { from: 'hand[me]', size: 1..5 } }
    if: (width == 0 or count(some) == width) and (ranks(some) == 1 or is_straight(some)) and max(c in some, c.rank) > high
    do: ['high = max(c in some, c.rank)', width = count(some), 'move(some, pile)']
  pass: { priority: -1, do: [high = 0, width = 0] }
end: { over: { when: 'mover != none and not any(hand[mover])', win: mover } }
