extends: chess
seats: [red, blue, yellow, green]
topology: { rows: 14, cols: 14, layout: cross, arm: 8 }
pieces:
  king: { symbol: [K, L, M, O] }
  rook: { symbol: [R, S, T, U] }
  queen: { symbol: [Q, q, Z, z] }
  bishop: { symbol: [B, b, C, c] }
  knight: { symbol: [N, n, D, d] }
  pawn: { symbol: [P, p, E, e] }
use:
  castling: { lands: [[j1, i1], [f1, g1]] }
notation: { seats: [r, b, y, g] }
bot: 0
setup:
  board: |
    . . . T . . M . . . T . . .
    . . . E E E E E E E E . . .
    . . . . . . . . . . . . . .
    S p . . . . . . . . . . e U
    . p . . . . . . . . . . e .
    . p . . . . . . . . . . e .
    . p . . . . . . . . . . e O
    L p . . . . . . . . . . e .
    . p . . . . . . . . . . e .
    . p . . . . . . . . . . e .
    S p . . . . . . . . . . e U
    . . . . . . . . . . . . . .
    . . . P P P P P P P P . . .
    . . . R . . . K . . R . . .
examples:
  red: { expect: { legal: [move h1 j1, move h1 f1] } }
  blue: { moves: h2h3, expect: { legal: [move a7 a5, move a7 a9] } }
  yellow: { moves: h2h3; b7c7, expect: { legal: [move g14 e14, move g14 i14] } }
  green: { moves: h2h3; b7c7; g13g12, expect: { legal: [move n8 n10, move n8 n6] } }
