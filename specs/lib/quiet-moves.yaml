about: >
  The game is drawn after a long run of actions with no capture and no move by certain kinds. Nobody has to claim
  the draw. The length of the run and the move number join the position string. Neither is part of "the same
  position". The ending is `fifty_moves` when the limit is 100, and `no_progress` otherwise.
params:
  limit:
    about: The length of the run, counting every seat's actions. Fifty moves a side is 100, and 0 counts but never draws.
    type: number
    default: 100
  reset_by:
    about: The kinds whose moves start the count again.
    type: set of kind
    default: []
state:
  clock: { range: 0..1000000, compared: false }
  # Some programs write 0 in a position string.
  move_number: { range: 0..1000000, initial: 1, compared: false }
amend:
  all:
    do: clock += 1
on:
  reset_on_capture:
    event: capture
    do: clock = 0
  reset_on_move:
    event: move
    if: piece in params.reset_by
    do: clock = 0
  count_moves:
    event: turn_end
    if: seat == last(seats)
    do: move_number += 1
end:
  fifty_moves:
    about: The usual limit goes by its own name.
    when: params.limit == 100 and clock >= params.limit
    draw: true
    adjudicated: true
    reason: The game is drawn after fifty moves each without progress.
  no_progress:
    when: params.limit != 100 and params.limit > 0 and clock >= params.limit
    draw: true
    adjudicated: true
    reason: The game is drawn after too many moves without progress.
notation:
  fields:
    clock: { variable: clock }
    move_number: { variable: move_number }
