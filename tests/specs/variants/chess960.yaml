name: Chess from a shuffled array
about: Castling has a name of its own, since the king may also step to the same cell.
extends: chess
actions:
  castle: { as: castle }
setup:
  board: qbbrnkrn/pppppppp/8/8/8/8/PPPPPPPP/QBBRNKRN
