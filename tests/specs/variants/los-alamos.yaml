name: Los Alamos chess
extends: chess
topology: { rows: 6, cols: 6 }
pieces:
  bishop: null
  pawn: { moves: { double: null } }
use:
  castling: null
  en-passant: null
  promotion: { in: rank(6), to: [queen, rook, knight] }
setup:
  board: rnqknr/pppppp/6/6/PPPPPP/RNQKNR
