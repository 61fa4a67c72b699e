about: >
  A piece that moves into the zone must become another kind. The player's choice is the move's last argument,
  as in `move e7 e8 queen`.
params:
  piece:
    about: The kinds that promote.
    type: set of kind
  in:
    about: The zone, as seat 0 sees it.
    type: set of cell
  to:
    about: The kinds on offer. While there are none, the piece cannot enter the zone.
    type: set of kind
amend:
  move:
    choose:
      promotion:
        from: params.to
        if: from.kind in params.piece and to in params.in
    do:
      if: promotion != none
      then: to.kind = promotion
