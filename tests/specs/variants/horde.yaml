name: Horde
extends: chess
pieces:
  pawn:
    moves:
      charge: { slide: forward, exactly: 2, from: rank(1), to: empty }
use:
  dead-material: null
setup:
  board: rnbqkbnr/pppppppp/8/1PP2PP1/PPPPPPPP/PPPPPPPP/PPPPPPPP/PPPPPPPP
end:
  wiped_out:
    when: not any(friend)
    lose: me
