name: Exact five
about: After Renju. Exactly five in a row win, and Black may make neither a longer line nor two fours at once.
seats: [black, white]
topology: { type: grid, rows: 15, cols: 15, layout: intersections }
pieces:
  stone: { symbol: S }
define:
  fours(c): count(d in [north, north_east, east, south_east], line(c, d) == 4)
actions:
  place:
    choose:
      at: empty where me == white or suppose(put(stone, it), line(it) <= 5 and fours(it) < 2)
    do: put(stone, at)
end:
  five: { when: 'any(c in pieces(mover), line(c) == 5)', win: mover }
  full: { when: stuck, draw: true }
