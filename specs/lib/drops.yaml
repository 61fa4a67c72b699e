about: >
  A captured piece goes to its captor's hand. In place of a move, a seat may drop a piece from its hand on an
  empty cell, as in `drop pawn e5` or `P@e5`. A position string lists the hands in brackets after the board.
  With shogi-promotion, a piece goes to the hand unpromoted and is never dropped where it could not move again.
params:
  barred:
    about: The cells where this kind may not be dropped.
    type: set of cell
    given: { piece: kind }
    default: []
fallbacks:
  unpromoted(kind): kind
  stranded(kind, cell): false
state:
  hand: { per: [seat, kind], range: 0..99 }
actions:
  drop:
    choose:
      piece: kinds where hand[me][it] > 0
      to: empty where it not in params.barred and not stranded(piece, it)
    do:
      - hand[me][piece] -= 1
      - put(piece, to)
    refuse: You need that piece in hand, and an empty cell where it may be dropped.
on:
  take_in_hand:
    event: capture
    do: hand[seat][unpromoted(victim)] += 1
notation:
  fields:
    hand: { variable: hand, brackets: true }
