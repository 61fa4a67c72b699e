about: >
  A piece whose move starts or ends in the region may turn into its promoted kind, and must if it could never move
  again. The promoted kind is the move's last argument, as in `move e6 e7 tokin`. If its symbol starts with a
  plus sign, `e6e7+` says the same.
params:
  in:
    about: The region, as seat 0 sees it.
    type: set of cell
  pairs:
    about: Each kind that promotes, with the kind that it becomes.
    type: set of set of kind
  dead_ends:
    about: The cells from which this kind could never move again.
    type: set of cell
    given: { piece: kind }
    default: []
define:
  pair_with(kind, place): first(each(i in 0..count(params.pairs) - 1 where params.pairs[it][place] == kind, params.pairs[i][1 - place]))
  promoted(kind): pair_with(kind, 0)
  unpromoted(kind): if pair_with(kind, 1) == none then kind else pair_with(kind, 1)
  stranded(piece, cell): cell in params.dead_ends
amend:
  move:
    choose:
      promotion:
        from: promoted(piece)
        if: from in params.in or to in params.in
        optional: true
    if: promotion != none or not stranded(piece, to)
    do:
      if: promotion != none
      then: to.kind = promotion
