name: Ends of a set
about: With a count, `first`, `last` and `top` give the members at one end, in the set's order.
endless: true
seats: 1
topology: { type: grid, rows: 1, cols: 4 }
decks:
  pack: { letter: [p, q], copies: 2 }
zones:
  left: { holds: pack }
  right: {}
actions:
  lift:
    choose: { height: -1..5 }
    do: move(top(left, height), right)
  pull:
    choose:
      height: first(2..9, 2)
    do: move(first(left, height), right)
invariants:
  numbers: sum(first([7, 1, 4], 2)) == 8 and sum(last([7, 1, 4], 2)) == 5
  repeats_count_once: sum(first([7, 7, 4], 2)) == 11 and count(last([7, 7, 4], 9)) == 2
  cells_keep_order: first(last(run(d1, west, cells), 2)) == b1 and not any(first(occupied, 2))
examples:
  three_from_the_top:
    moves: lift 3
    expect: { zones: { left: [p], right: ['p#2', q, 'q#2'] } }
  more_than_there_are:
    moves: lift 5
    expect: { zones: { left: [] } }
  none_or_fewer:
    moves: lift 0; lift -1
    expect: { zones: { right: [] }, legal: [pull 2, pull 3], illegal: [pull 4] }
  from_the_bottom:
    moves: pull 3
    expect: { zones: { left: ['q#2'] } }
