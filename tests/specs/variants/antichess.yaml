name: Antichess
extends: chess
use:
  check: null
  castling: null
  dead-material: null
  promotion: { to: [queen, rook, bishop, knight, king] }
amend:
  move:
    if: to in enemy or not (any(c in enemy, attacked(c, me)) or can(take_in_passing))
end:
  no_move:
    when: stuck
    win: me
