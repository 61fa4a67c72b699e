name: Showdown
about: Five-card draw for points. Each seat changes up to three cards, and the best poker hand takes the deal. Five deals win.
seats: 4
topology: { type: tableau }
endless: true
decks:
  pack:
    suit: { C: clubs, D: diamonds, H: hearts, S: spades }
    rank: [2..10, J, Q, K, A]
    named: '{rank}{suit}'
zones:
  stock: { holds: pack, shuffled: true, visible: nobody }
  hand: { per: seat, visible: owner }
  muck: { visible: nobody }
state:
  won: { per: seat, range: 0..5 }
define:
  alike(cards, n): 2..14 where count(c in cards, c.rank == it) == n
  is_flush(cards): all(c in cards, c.suit == first(cards).suit)
  is_straight(cards): count(alike(cards, 1)) == 5 and max(c in cards, c.rank) - min(c in cards, c.rank) == 4
  category(cards): >-
    if is_flush(cards) and is_straight(cards) then 8
    else if any(alike(cards, 4)) then 7
    else if any(alike(cards, 3)) and any(alike(cards, 2)) then 6
    else if is_flush(cards) then 5
    else if is_straight(cards) then 4
    else if any(alike(cards, 3)) then 3
    else count(alike(cards, 2))
  strength(cards): 100 * category(cards) + max(c in cards, 15 * count(cards where it.rank == c.rank) + c.rank)
phases:
  drawing:
    enter:
      - move(cards - stock, stock)
      - shuffle(stock)
      - for: s in seats
        do: deal(stock, hand[s], 5)
    actions:
      change:
        choose:
          thrown: { from: 'hand[me]', size: 0..3 }
        do:
          - deal(stock, hand[me], count(thrown))
          - move(thrown, muck)
    until: mover == last(seats)
    exit:
      for: s in highest strength(hand[me])
      do: won[s] += 1
score: won[me]
end:
  five_deals: { when: 'max(won) == 5', win: highest score }
