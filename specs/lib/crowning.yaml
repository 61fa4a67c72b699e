about: A piece that ends its turn in the region becomes another kind. There is no choice.
params:
  piece:
    about: The kinds that are crowned.
    type: set of kind
  in:
    about: The region, as seat 0 sees it.
    type: set of cell
  to:
    about: The kind that they become.
    type: kind
on:
  crown:
    event: turn_end
    if: last.to in params.in and last.to.kind in params.piece
    do:
      - last.to.kind = params.to
      - emit(crowned, at = last.to)
voice:
  crowned: "{seat}'s piece on {at} is crowned."
