about: >
  Whoever makes an unbroken line of their own pieces wins, and a seat with no action draws. If one action makes
  lines for several seats, the mover's counts first.
params:
  length:
    about: The shortest line that wins.
    type: number
  along:
    about: The directions in which a line may run.
    type: set of direction
    default: all
define:
  in_line(cell): line(cell, params.along) >= params.length
  has_line(seat): any(c in pieces(seat), in_line(c))
  # Where an action changes other cells than its `to`, as a flip or a push does, a line may come about anywhere.
  is_local: known(fills_only(to)) and last.to != none
end:
  in_a_row:
    when: if is_local then in_line(last.to) else mover != none and any(s in seats, has_line(s))
    win: if is_local or has_line(mover) then mover else first(seats where has_line(it))
    reason: A line is complete.
  full:
    when: stuck
    draw: true
    reason: No move is left and nobody has a line.
