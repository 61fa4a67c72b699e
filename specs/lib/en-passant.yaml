about: >
  A piece that has just made its long first move may be taken, on the next action only, as if it stood on the
  last cell that it crossed. That cell counts as part of the position only while such a capture is legal.
params:
  piece:
    about: The kinds that take and are taken this way.
    type: set of kind
  after:
    about: The ray of the long move.
    type: ray
  by:
    about: The ray that captures.
    type: ray
state:
  target: { type: cell }
define:
  # A position read from a string has no last action.
  passer: if last.to == none then backward(target) else last.to
actions:
  take_in_passing:
    as: move
    if: target in empty and passer in enemy and passer.kind in params.piece
    choose:
      from: attackers(target, me, params.by) where it.kind in params.piece
      to: target
    do:
      - capture(passer)
      - move(from, to)
amend:
  all:
    do: target = none
  move:
    do:
      if: ray == params.after and piece in params.piece
      then: target = last(between(from, to))
on:
  drop_idle_target:
    event: turn_start
    if: target != none and not can(take_in_passing)
    do: target = none
notation:
  fields:
    en_passant: { variable: target }
