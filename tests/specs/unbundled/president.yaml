name: President
seats: { min: 3, max: 5 }
topology: { type: tableau }
decks:
  pack:
    suit: [clubs, diamonds, hearts, spades]
    rank: [3..10, J, Q, K, A, two]
zones:
  stock: { holds: pack, shuffled: true, visible: nobody }
  hand: { per: seat, visible: owner }
  table: { visible: everyone }
  discard: { visible: nobody }
state:
  leader: { type: seat }
  passed: { type: set of seat }
  place: { per: seat, range: 0..5 }
setup:
  do:
    - let s = first(seats)
    - while: any(stock)
      do:
        - deal(stock, hand[s])
        - s = next(s)
    - turn_to(first(seats where card('clubs-3') in hand[it]))
actions:
  play:
    choose:
      cards:
        from: hand[me]
        size: if any(table) then min(4, count(table)) else 1..4
    if: all(c in cards, c.rank == first(cards).rank) and (not any(table) or first(cards).rank > top(table).rank)
    do:
      - move(table, discard)
      - move(cards, table)
      - leader = me
      - passed = []
      - if: count(hand[me]) == 0
        then:
          - place[me] = count(seats) - count(playing) + 1
          - eliminate(me)
  pass:
    if: any(table)
    do:
      - passed += me
      - if: not any(playing - leader - passed)
        then:
          - move(table, discard)
          - passed = []
score: if place[me] == 0 then 0 else count(seats) - place[me]
end:
  one_left:
    when: count(playing) == 1
    win: highest score
examples:
  pair_beats_pair:
    seats: 3
    position: hand[0]=clubs-3,hearts-3,clubs-9 hand[1]=clubs-4,hearts-4,clubs-5 hand[2]=clubs-K discard=*
    moves: play clubs-3 hearts-3
    expect:
      actions: [pass, 'play clubs-4,hearts-4']
      zones: { table: [clubs-3, hearts-3] }
