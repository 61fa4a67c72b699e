name: Pegging
about: Cribbage hands without the play. Throw two of six cards, and count fifteens, pairs and runs of three with the starter.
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
  crib: { visible: nobody }
state:
  points: { per: seat, range: 0..200 }
define:
  ways(some, total):
    - if: total <= 0 or not any(some)
      then: return if total == 0 then 1 else 0
    - let card = first(some)
    - return ways(some - card, total) + ways(some - card, total - min(card.rank, 10))
  pairs(some): sum(a in some, count(b in some - a, a.rank == b.rank))
  runs(some): sum(a in some, sum(b in some where it.rank == a.rank + 1, count(some where it.rank == a.rank + 2)))
  worth(some): 2 * ways(some, 15) + pairs(some) + 3 * runs(some)
phases:
  throwing:
    enter:
      - move(cards - stock, stock)
      - shuffle(stock)
      - for: s in seats
        do: deal(stock, hand[s], 6)
    actions:
      throw:
        choose:
          two: { from: 'hand[me]', size: 2 }
        do: move(two, crib)
    until: count(crib) == 4
    exit:
      for: s in seats
      do: points[s] += worth(hand[s] or top(stock))
score: points[me]
end:
  home: { when: max(points) >= 61, win: highest score }
