name: Atomic chess
extends: chess
pieces:
  king: { moves: { step: all, to: empty } }
use:
  dead-material: null
define:
  has_king(seat): any(pieces(seat, king))
  exposed(cell, seat): not any(neighbours(cell, all) and pieces(rival(seat), king)) and inherited(cell, seat)
  in_check(seat): not has_king(seat) or (has_king(rival(seat)) and inherited(seat))
on:
  capture:
    - remove(last.to)
    - remove(neighbours(last.to, all) where it in occupied and it.kind != pawn)
end:
  exploded:
    when: not has_king(me)
    lose: me
