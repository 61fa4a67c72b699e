name: Barges
seats: [white, black]
topology: { type: grid, rows: 8, cols: 8 }
pieces:
  king: { symbol: K, moves: { step: all } }
  barge: { symbol: B, shape: XX, moves: { slide: orthogonal, max: 3 } }
  rook: { symbol: R, moves: { slide: orthogonal } }
setup: { board: r1bbk2r/8/8/8/8/8/8/R1BBK2R }
use:
  check: { royal: king }
  repetition: {}
endless: true
examples:
  the_far_end_gives_check:
    position: 8/8/8/3k4/8/8/2BB4/7K b
    expect: { illegal: [move d5 d4], legal: [move d5 e5] }
