name: Chess on 10 by 10
extends: chess
topology: { rows: 10, cols: 10 }
use:
  castling: { lands: [[i1, h1], [c1, d1]] }
  promotion: { in: rank(10) }
setup:
  board: rnnbqkbnnr/pppppppppp/10/10/10/10/10/10/PPPPPPPPPP/RNNBQKBNNR
