about: >
  For games with drops in which a piece promotes to an ordinary kind. A piece that changes kind as it moves
  remembers what it first was, and goes to its captor's hand as that. A position string puts `~` after it. List
  this module after drops.
params:
  usually:
    about: The kind that a `~` stands for. The position string names any other in an extra.
    type: kind
state:
  origin: { per: piece, type: kind, reported: true }
on:
  remember_origin:
    event: move
    if: to in occupied and to.kind != piece and to.origin == none
    do: to.origin = piece
  demote:
    event: capture
    if: origin != none
    do:
      - hand[seat][victim] -= 1
      - hand[seat][origin] += 1
notation:
  fields:
    origin: { variable: origin, mark: '~', means: params.usually }
