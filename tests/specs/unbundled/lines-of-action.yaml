name: Lines of Action
seats: [black, white]
topology: { type: grid, rows: 8, cols: 8 }
pieces:
  checker: { symbol: C }
setup:
  board: |
    . C C C C C C .
    c . . . . . . c
    c . . . . . . c
    c . . . . . . c
    c . . . . . . c
    c . . . . . . c
    c . . . . . . c
    . C C C C C C .
define:
  on_line(cell, d): 1 + count(run(cell, d, cells) and occupied) + count(run(cell, reverse(d), cells) and occupied)
  target(cell, d): step(cell, d, on_line(cell, d))
  is_joined(seat): count(group(first(pieces(seat)), all)) == count(pieces(seat))
actions:
  move:
    choose:
      from: friend
      to: each(d in all, target(from, d)) where it not in friend and not any(between(from, it) and enemy)
    do: move(from, to)
  pass:
    if: not can(move)
end:
  joined:
    when: mover != none and is_joined(mover)
    win: mover
  joined_by_rival:
    when: is_joined(me)
    win: me
use:
  repetition: { times: 3 }
examples:
  start:
    about: Each of the twelve checkers has three moves.
    expect: { actions: 36 }
  joined_at_a_corner:
    position: c6c/8/8/8/8/2C5/8/C7 black
    moves: move a1 b1; move a8 a7; move b1 b2
    expect: { ending: joined, winners: [black] }
