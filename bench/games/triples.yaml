name: Triples
about: After Set. Take three cards that are all alike or all different in each of four ways.
seats: 2
topology: { type: tableau }
decks:
  pack: { number: 1..3, colour: 1..3, shape: 1..3, fill: 1..3 }
zones:
  stock: { holds: pack, shuffled: true, visible: nobody }
  table: {}
  won: { per: seat }
setup:
  do: deal(stock, table, 12)
actions:
  take:
    choose:
      three: { from: table, size: 3 }
    if: >-
      count(each(c in three, c.number)) != 2 and count(each(c in three, c.colour)) != 2
      and count(each(c in three, c.shape)) != 2 and count(each(c in three, c.fill)) != 2
    do:
      - move(three, won[me])
      - if: count(table) < 12 and any(stock)
        then: deal(stock, table, 3)
  more:
    priority: -1
    if: any(stock)
    do: deal(stock, table, 3)
score: count(won[me])
end:
  done: { when: stuck, win: highest score }
