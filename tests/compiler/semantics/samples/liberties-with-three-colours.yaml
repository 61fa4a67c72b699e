extends: go-9
seats: [black, white, red]
params: { size: 4 }
pieces: { stone: { symbol: [B, W, R] } }
examples:
  touching_groups_die_together:
    position: 4/BB2/RRB1/1WB1 b
    moves: place a1
    expect: { board: { a2: none, b2: none, b1: none } }
  a_third_colour_beside_the_hole_is_still_a_ko:
    position: 4/4/RW2/W1W1 b
    moves: place b1
    expect: { illegal: [place a1] }
  every_seat_must_pass:
    moves: pass; pass
    expect: { over: false }
  and_then_it_ends:
    moves: pass; pass; pass
    expect: { over: true }
