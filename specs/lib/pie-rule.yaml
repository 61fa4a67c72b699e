about: >
  Instead of answering the first piece of a game that starts on an empty board, the second seat may `swap`. The piece
  becomes its own, and the first seat moves again.
params:
  enabled:
    about: Whether the rule is in force.
    type: boolean
    default: true
  image:
    about: Where the piece on `cell` goes, so that it serves its new owner as well as its old one.
    type: cell
    given: { cell: cell }
    default: cell
actions:
  swap:
    if: params.enabled and me == next(first(seats)) and count(occupied) == 1 and not any(friend)
    do:
      - let cell = first(occupied)
      - let kind = cell.kind
      - remove(cell)
      - put(kind, params.image)
    refuse: You may swap only as the second move of a game that is played with the swap rule.
    prompt: You may swap sides and take the first move as yours.
