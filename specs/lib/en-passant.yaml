about: >
  A piece that has just made its long first move may be taken, by the first action of another seat only, as if it stood
  on the last cell that it crossed. That cell counts as part of the position only while such a capture is legal. In a position
  read from a string, the victim is the piece just behind that cell, as the capturer sees it.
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
  oblique_passer:
    about: Where the piece stands, unless it is straight behind the target as a position string assumes.
    type: cell
define:
  passer: if oblique_passer == none then backward(target) else oblique_passer
  forget_passer():
    - target = none
    - oblique_passer = none
actions:
  take_in_passing:
    as: move
    attacks: false
    if: target in empty and passer in enemy and passer.kind in params.piece
    choose:
      from: attackers(target, me, params.by) where it.kind in params.piece
      to: target
    do:
      - capture(passer)
      - move(from, to)
amend:
  all:
    do:
      if: mover != me
      then: forget_passer()
  move:
    do:
      if: ray == params.after and piece in params.piece
      then:
        - target = last(between(from, to))
        - oblique_passer = if count(seats) != 2 or to != forward(target) then to else none
on:
  drop_idle_target:
    event: turn_start
    if: target != none and not can(take_in_passing)
    do: forget_passer()
notation:
  fields:
    en_passant: { variable: target }
