name: Distances
about: Distances go round holes, a picture may draw its holes, and a variable alone stands for all its entries.
seats: 2
topology: { type: grid, rows: 3, cols: 3, holes: [b1, b2] }
pieces:
  stone: { symbol: S }
state:
  heat: { per: cell, range: 0..9 }
setup:
  board: |
    . . .
    . . s
    S . .
  do:
    - heat[a1] = 2
    - heat[c3] = 5
actions:
  place:
    choose: { to: empty }
    if: any(c in friend, distance(c, to) == 3)
    do: put(stone, to)
end:
  blocked: { when: stuck, draw: true }
invariants:
  round_the_wall: distance(a1, c1) == 6 and distance(a1, c1, all) == 4
  to_itself: all(c in cells, distance(c, c) == 0)
  one_way: all(c in [a1, a2], distance(c, a3, north) == 3 - c.rank and distance(a3, c, north) == 7)
  off_the_board: distance(south(a1), a1) == 7
  all_entries: sum(heat) == 7 and max(heat) == 5 and min(heat) == 0
examples:
  three_steps_away:
    expect: { actions: [place b3], board: { a1: S, c2: s } }
  holes_left_out:
    position: 3/2/1S
    expect: { actions: [place b3], board: { c1: S } }
