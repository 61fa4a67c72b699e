about: >
  A piece that moves into the region becomes another kind. The player's choice is the move's last argument, as in
  `move e7 e8 queen`. For a piece with other choices or another region, use the module again under another key, as in
  `knighting: { module: promotion, piece: knight, in: rank(8), to: [queen] }`.
params:
  piece:
    about: The kinds that promote.
    type: set of kind
  in:
    about: The region, as seat 0 sees it.
    type: set of cell
  to:
    about: The kinds on offer. While there are none, a piece that must promote cannot enter the region.
    type: set of kind
  optional:
    about: Whether the piece may also stay as it is, by a move that names no kind.
    type: boolean
    default: false
  forced_in:
    about: The part of the region where it must promote even so.
    type: set of cell
    default: []
amend:
  move:
    choose:
      promotion:
        from: params.to
        if: from.kind in params.piece and to in params.in
        optional: params.optional
    if: not params.optional or promotion != none or from.kind not in params.piece or to not in params.forced_in
    do:
      if: promotion != none and to in occupied
      then: to.kind = promotion
