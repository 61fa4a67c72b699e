name: Chess
seats: [white, black]
topology: { type: grid, rows: 8, cols: 8, layout: cells }
pieces:
  king: { symbol: K, moves: { step: all } }
  queen: { symbol: Q, moves: { slide: all } }
  rook: { symbol: R, moves: { slide: orthogonal } }
  bishop: { symbol: B, moves: { slide: diagonal } }
  knight: { symbol: N, moves: { leap: [1, 2] } }
  pawn:
    symbol: P
    moves:
      push: { step: forward, to: empty }
      double: { slide: forward, exactly: 2, from: rank(2), to: empty }
      take: { step: forward_diagonal, to: enemy }
use:
  check: { royal: king }
  castling: { king: king, partner: rook, lands: [[g1, f1], [c1, d1]] }
  en-passant: { piece: pawn, after: double, by: take }
  promotion: { piece: pawn, in: rank(8), to: [queen, rook, bishop, knight] }
  repetition: { times: 3 }
  quiet-moves: { limit: 100, reset_by: pawn }
setup:
  board: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR
voice:
  capture: "{seat}'s {piece} bears down on {at} and takes the {victim}."
