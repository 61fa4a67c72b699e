about: A capture blows up the capturing piece and its neighbours on every side.
params:
  sheltered:
    about: The kinds that survive a blast next to them, though not their own capture of another piece.
    type: set of kind
    default: []
  immune:
    about: The kinds that survive any blast.
    type: set of kind
    default: []
define:
  blast(centre): >-
    (set(centre) or (neighbours(centre, all) where it.kind not in params.sheltered))
    where it in occupied and it.kind not in params.immune
on:
  explode:
    event: capture
    do: remove(blast(last.to))
