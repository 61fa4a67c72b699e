name: Pentago
about: Place a marble, and give one quadrant a quarter turn. Five in a row wins.
seats: [white, black]
topology: { type: grid, rows: 6, cols: 6 }
pieces: { marble: { symbol: M } }
state: { placed: { type: boolean, lasts: turn } }
define:
  has_five(s): any(c in pieces(s), line(c) >= 5)
actions:
  place:
    if: not placed
    choose: { at: empty }
    do: ['put(marble, at)', placed = true, again]
  twist:
    if: placed
    choose: { hub: [b2, e2, b5, e5], way: [clockwise, anticlockwise] }
    do: rotate(hub or neighbours(hub, all), if way == clockwise then 1 else -1)
end:
  five: { when: 'any(s in seats, has_five(s))', win: seats where has_five(it) }
  full: { when: stuck, draw: true }
examples:
  opening: { expect: { perft: [36, 288, 10080] } }
  a_quadrant_turns_clockwise:
    position: 6/6/6/M5/1m4/6 w
    moves: place b3; twist b2 clockwise
    expect: { position: 6/6/6/2M3/1mM3/6 b }
  a_twist_makes_five:
    position: 6/6/6/6/5M/MMM2M w
    moves: place a6; twist e2 clockwise
    expect: { ending: five, winners: [white] }
