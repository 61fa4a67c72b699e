about: >
  Keeps track of the pieces that have not moved yet. Give a ray `from: unmoved` to make it a first move only. A
  piece that is put or dropped on the board starts unmoved.
params:
  piece:
    about: The kinds to keep track of. Only their first moves change the position for good.
    type: set of kind
state:
  moved: { per: piece, type: boolean }
define:
  unmoved: pieces(params.piece) where not it.moved
on:
  note_first_move:
    event: move
    if: piece in params.piece and to in occupied
    do: to.moved = true
