about: >
  Whoever makes an unbroken line of their own pieces wins, and a seat with no action draws. The line is looked
  for through the last action's `to`, or through all the mover's pieces when there is none.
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
end:
  in_a_row:
    when: if last.to != none then in_line(last.to) else any(c in pieces(mover), in_line(c))
    win: mover
    reason: A line is complete.
  full:
    when: stuck
    draw: true
    reason: No move is left and nobody has a line.
