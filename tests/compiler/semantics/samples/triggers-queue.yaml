name: Triggers wait for the effects, and run first in, first out
seats: [a, b]
topology: { type: grid, rows: 1, cols: 4 }
pieces:
  man: { symbol: M, moves: { step: orthogonal } }
use:
  parts: { module: parts/logger.yaml }
setup: { board: Mmmm }
state:
  seen: { type: kind }
actions:
  order:
    do:
      - emit(ping, digit = 2)
      - emit(ping, digit = 4)
      - write_down(1)
on:
  ping:
    - write_down(digit + 1)
    - if: digit == 2
      then: emit(ping, digit = 6)
  capture:
    - seen = victim
    - remove(east(at))
    - write_down(9)
examples:
  modules_first_and_new_events_last:
    moves: order
    expect: { variables: { log: 1234567 } }
  a_snapshot_outlives_the_piece_and_remove_is_no_capture:
    moves: move a1 b1
    expect:
      variables: { log: 9, seen: man }
      board: { b1: M, c1: none, d1: m }
