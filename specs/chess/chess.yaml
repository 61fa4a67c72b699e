name: Chess
about: |
  White moves first. The king steps one square, the rook slides along ranks and files, the bishop along
  diagonals, and the queen along either. The knight leaps. A pawn steps forward, or two squares from its
  starting rank, and captures one square diagonally forward, en passant included. On the last rank it becomes a
  queen, rook, bishop or knight. An unmoved king and rook may castle over empty squares, but never out of,
  through or into check. No move may leave your own king attacked. Checkmate wins and stalemate draws.

  Choices: the third occurrence of a position and fifty moves each without a capture or a pawn move draw at
  once, with no claim, though a mate on that move stands. Of the dead positions, only those that the material
  shows are drawn: bare kings, one minor piece, or bishops all on one shade. A position string is FEN, and
  gives the en passant square only when the capture is legal.

  Sources: the moves are FIDE's. The counts were printed by Fairy-Stockfish (commit c19b5f6c).
seats: [white, black]
topology: { type: grid, rows: 8, cols: 8, layout: cells }
pieces:
  king:
    symbol: K
    attributes: { minor: false, colour_bound: false }
    moves: { step: all }
  queen: { symbol: Q, value: 9, moves: { slide: all } }
  rook: { symbol: R, value: 5, moves: { slide: orthogonal } }
  bishop:
    symbol: B
    value: 3
    attributes: { minor: true, colour_bound: true }
    moves: { slide: diagonal }
  knight:
    symbol: N
    value: 3
    attributes: { minor: true }
    moves: { leap: [1, 2] }
  pawn:
    symbol: P
    value: 1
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
  dead-material:
    royal: king
    minor: kinds where it.minor
    colour_bound: kinds where it.colour_bound
setup:
  board: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR
actions:
  move:
    refuse: Each piece moves in its own way, and never onto a piece of its own side.
bot: sum(c in friend, c.value) - sum(c in enemy, c.value)
notation:
  seats: [w, b]
  order: [board, turn, castling, en_passant, clock, move_number]
  algebraic: { unlettered: [pawn], check: in_check, mate: checkmate, castling: castle }
voice:
  start: '{seats} set out the pieces, and {seat} has the first move.'
  action.move:
    - "{seat}'s {piece} goes from {from} to {to}."
    - '{seat} brings the {piece} from {from} to {to}.'
  action.move piece=pawn: '{seat} pushes a pawn from {from} to {to}.'
  action.move piece=knight: "{seat}'s knight springs from {from} to {to}."
  action.move capture:
    - "{seat}'s {piece} bears down from {from} on {to} and takes {a capture.victim}."
    - "{seat}'s {piece} strikes from {from} to {to}, and {a capture.victim} leaves the board."
  action.move capture piece=pawn: "{seat}'s pawn cuts from {from} to {to} and takes {a capture.victim} on {capture.at}."
  action.move promotion piece=pawn: "{seat}'s pawn marches from {from} to {to} and becomes {a promotion}."
  action.move promotion capture piece=pawn: >-
    {seat}'s pawn cuts from {from} to {to}, takes {a capture.victim} and becomes {a promotion}.
  end.checkmate: The last escape is cut off, and {winner} wins by checkmate.
  end.stalemate draw: The side to play has no legal move, and the game is drawn by stalemate.
  end.repetition draw: The same position has come round too often, and the game is drawn.
  end.fifty_moves draw: Fifty moves each have passed with no capture and no pawn move, and the game is drawn.
  end.dead_material draw: Too little is left on the board to win with, and the game is drawn.
look:
  palette: wood
  chequer: true
examples:
  opening:
    about: Counts from Fairy-Stockfish.
    expect:
      position: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1
      perft: [20, 400, 8902]
  kiwipete:
    about: Counts from Fairy-Stockfish.
    position: r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1
    expect: { perft: [48, 2039] }
  a_pinned_piece_stays:
    position: 4r1k1/8/8/8/8/8/4N3/4K3 w - - 0 1
    expect: { actions: [move e1 d1, move e1 d2, move e1 f1, move e1 f2] }
  castling_on_each_wing:
    position: r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1
    moves: move e1 g1; move e8 c8
    expect: { position: 2kr3r/8/8/8/8/8/8/R4RK1 w - - 2 2 }
  no_castling_out_of_check:
    position: 4r1k1/8/8/8/8/8/8/R3K2R w KQ - 0 1
    expect: { illegal: [move e1 g1, move e1 c1] }
  only_the_kings_way_must_be_safe:
    position: 1r2kr2/8/8/8/8/8/8/R3K2R w KQ - 0 1
    expect: { legal: [move e1 c1], illegal: [move e1 g1] }
  a_rook_that_returns_cannot_castle:
    position: 4k3/8/8/8/8/8/8/R3K2R w KQ - 0 1
    moves: move h1 h2; move e8 e7; move h2 h1; move e7 e8
    expect: { legal: [move e1 c1], illegal: [move e1 g1] }
  a_captured_rook_takes_its_right_along:
    position: r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1
    moves: move h1 h8
    expect: { position: r3k2R/8/8/8/8/8/8/R3K3 b Qq - 0 1 }
  en_passant:
    moves: move e2 e4; move a7 a6; move e4 e5; move d7 d5; move e5 d6
    expect: { position: rnbqkbnr/1pp1pppp/p2P4/8/8/8/PPPP1PPP/RNBQKBNR b KQkq - 0 3 }
  en_passant_lapses:
    moves: move e2 e4; move a7 a6; move e4 e5; move d7 d5; move h2 h3; move h7 h6
    expect: { illegal: [move e5 d6] }
  en_passant_may_not_expose_the_king:
    position: 7k/2p5/8/K2P3r/8/8/8/8 b - - 0 1
    moves: move c7 c5
    expect: { illegal: [move d5 c6], position: 7k/8/8/K1pP3r/8/8/8/8 w - - 0 2 }
  promotion_is_a_choice:
    position: 8/P7/8/8/8/8/8/k1K5 w - - 0 1
    expect:
      legal: [move a7 a8 queen, move a7 a8 rook, move a7 a8 bishop, move a7 a8 knight]
      illegal: [move a7 a8 king]
  checkmate:
    moves: move f2 f3; move e7 e5; move g2 g4; move d8 h4
    expect: { ending: checkmate, winners: [black] }
  stalemate:
    position: 7k/8/8/6Q1/8/8/8/K7 w - - 0 1
    moves: move g5 g6
    expect: { ending: stalemate, winners: [] }
  repetition:
    moves: g1f3; g8f6; f3g1; f6g8; g1f3; g8f6; f3g1; f6g8
    expect: { ending: repetition, winners: [] }
  an_idle_en_passant_square_does_not_change_the_position:
    moves: e2e4; g8f6; g1f3; f6g8; f3g1; g8f6; g1f3; f6g8; f3g1
    expect: { ending: repetition }
  lost_castling_rights_change_the_position:
    position: 4k3/8/8/8/8/8/8/4K2R w K - 0 1
    moves: h1h2; e8e7; h2h1; e7e8; h1h2; e8e7; h2h1; e7e8
    expect: { over: false }
  fifty_moves:
    position: 7k/8/6K1/8/8/8/8/R7 w - - 99 80
    moves: move a1 a2
    expect: { ending: fifty_moves, winners: [] }
  mate_beats_fifty_moves:
    position: 7k/8/6K1/8/8/8/8/R7 w - - 99 80
    moves: move a1 a8
    expect: { ending: checkmate, winners: [white] }
  a_lone_knight_is_dead:
    position: 7k/8/8/8/8/1p6/8/N3K3 w - - 0 1
    moves: move a1 b3
    expect: { ending: dead_material, winners: [] }
  bishops_on_one_shade_are_dead:
    position: 5b1k/8/8/8/8/8/3p4/2B1K3 w - - 0 1
    moves: move c1 d2
    expect: { ending: dead_material, winners: [] }
  bishops_on_both_shades_play_on:
    position: 2b4k/8/8/8/8/8/3p4/2B1K3 w - - 0 1
    moves: move c1 d2
    expect: { over: false }
