name: Open five
about: Five in a row on a board with no edge. A stone goes within two steps of another.
seats: [black, white]
topology: { type: grid, grows: true, margin: 2, layout: intersections }
pieces: { stone: { symbol: S } }
actions:
  place: { choose: { at: empty }, do: 'put(stone, at)' }
end:
  five: { when: line(last.at) >= 5, win: mover }
  tired: { when: count(occupied) == 120, draw: true }
examples:
  opening: { expect: { perft: [1, 24] } }
  five_far_from_the_origin:
    position: 900,-40:SSSS/900,-41:ssss b
    moves: place 899,-40
    expect: { ending: five, board: { '899,-40': S, '0,0': none } }
