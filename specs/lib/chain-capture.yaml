about: >
  Capturing is compulsory, and a piece that has captured goes on while it can. Each jump is one action, which
  players see as `move`, and its victim leaves the board at once. Give the capturing rays `action: jump`. `chain` is
  the cell of the piece that must go on. Whether it can is asked before `last` changes and the triggers run, so a rule
  such as no turning back keeps what it needs in `take_jumped`.
fallbacks:
  take_jumped(victims): capture(victims)
state:
  chain: { type: cell, lasts: turn }
actions:
  jump:
    as: move
    priority: 1
    if: chain == none or from == chain
    do:
      - take_jumped(taken)
      - move(from, to)
      - chain = to
      - if: can(jump)
        then: again
    refuse:
      priority: You must capture when you can, and keep jumping with the same piece.
