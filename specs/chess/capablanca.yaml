name: Capablanca chess
about: |
  Chess on ten files, with two more pieces a side. The archbishop moves as a bishop or a knight, and the
  chancellor as a rook or a knight. A pawn may promote to either. In castling the king goes three squares, to the
  c-file or the i-file, and the rook lands beside it on the inner side.

  Choices: the array is RNABQKBCNR. The draws are those of chess.

  Sources: the counts were printed by Fairy-Stockfish (commit c19b5f6c).
extends: chess
topology: { cols: 10 }
pieces:
  archbishop:
    symbol: A
    value: 8
    moves:
      glide: { slide: diagonal }
      spring: { leap: [1, 2] }
  chancellor:
    symbol: C
    value: 9
    moves:
      glide: { slide: orthogonal }
      spring: { leap: [1, 2] }
use:
  castling: { lands: [[i1, h1], [c1, d1]] }
  promotion: { to: [queen, chancellor, archbishop, rook, bishop, knight] }
setup:
  board: rnabqkbcnr/pppppppppp/10/10/10/10/PPPPPPPPPP/RNABQKBCNR
voice:
  start: '{seats} set out ten files of pieces, and {seat} has the first move.'
examples:
  opening:
    about: Counts from Fairy-Stockfish.
    expect:
      position: rnabqkbcnr/pppppppppp/10/10/10/10/PPPPPPPPPP/RNABQKBCNR w KQkq - 0 1
      perft: [28, 784]
  the_king_castles_three_squares:
    position: r4k3r/10/10/10/10/10/10/R4K3R w KQkq - 0 1
    moves: f1i1; f8c8
    expect: { position: 2kr5r/10/10/10/10/10/10/R6RK1 w - - 2 2 }
  promotion_to_the_new_pieces:
    position: 10/P9/10/10/10/10/10/2K6k w - - 0 1
    expect: { legal: [move a7 a8 archbishop, move a7 a8 chancellor] }
  an_archbishop_mates_alone:
    position: k9/10/10/1A8/10/10/10/9K w - - 0 1
    moves: b5c6
    expect: { ending: checkmate, winners: [white] }
  en_passant:
    position: 5k4/3p6/10/4P5/10/10/10/5K4 b
    moves: d7d5; e5d6
    expect: { board: { d5: none, d6: P } }
  stalemate:
    position: k9/10/10/1Q8/10/10/10/9K w
    moves: b5b6
    expect: { ending: stalemate, winners: [] }
  repetition:
    moves: b1c3; b8c6; c3b1; c6b8; b1c3; b8c6; c3b1; c6b8
    expect: { ending: repetition, winners: [] }
  fifty_moves:
    position: 9k/10/10/10/10/10/10/RK8 w - - 99 80
    moves: a1a2
    expect: { ending: fifty_moves, winners: [] }
  bare_kings:
    position: 9k/10/10/10/10/10/p9/K9 w
    moves: a1a2
    expect: { ending: dead_material, winners: [] }
