name: Capablanca chess
extends: chess
topology: { cols: 10 }
pieces:
  archbishop:
    symbol: A
    moves:
      glide: { slide: diagonal }
      spring: { leap: [1, 2] }
  chancellor:
    symbol: C
    moves:
      glide: { slide: orthogonal }
      spring: { leap: [1, 2] }
use:
  castling: { lands: [[i1, h1], [c1, d1]] }
  promotion: { to: [queen, chancellor, archbishop, rook, bishop, knight] }
setup:
  board: rnabqkbcnr/pppppppppp/10/10/10/10/PPPPPPPPPP/RNABQKBCNR
