name: Chess in which a capture clears the pawns beside it
extends: chess
on:
  clear_pawns:
    event: capture
    do:
      for: cell in neighbours(at) where it.kind == pawn
      do: remove(cell)
