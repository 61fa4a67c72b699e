name: Crazyhouse
about: |
  Chess in which a captured piece changes sides and goes to its captor's hand. In place of a move you may drop a
  piece from your hand on any empty square, even to give mate. Pawns are not dropped on the first or last rank.
  A promoted piece goes to the hand as a pawn. A pawn dropped on its second rank may advance two squares, and a
  dropped rook cannot castle.

  Choices: the third occurrence of a position, hands included, draws. There is no draw by fifty moves or by
  material. A position string is FEN with the hands in brackets and `~` after a promoted piece.

  Sources: the counts were printed by Fairy-Stockfish (commit c19b5f6c).
extends: chess
endless: true
use:
  drops:
    barred: (rank(1) or rank(8)) where piece == pawn
  demotion: { usually: pawn }
  quiet-moves: { limit: 0 }
  dead-material: null
define:
  material(seat): sum(c in pieces(seat), c.value) + sum(k in kinds, hand[seat][k] * k.value)
bot: material(me) - material(rival)
voice:
  action.drop: '{seat} drops {a piece} out of the blue onto {to}.'
  action.move capture: "{seat}'s {piece} strikes from {from} to {to} and carries off {a capture.victim}."
look: { palette: green }
examples:
  opening:
    expect:
      position: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR[] w KQkq - 0 1
  drops:
    about: Counts from Fairy-Stockfish.
    position: 2k5/8/8/8/8/8/8/4K3[Qn] w - - 0 1
    expect: { perft: [67, 3083] }
  a_captured_piece_comes_back:
    moves: e2e4; d7d5; e4d5; d8d5; P@e4
    expect:
      position: rnb1kbnr/ppp1pppp/8/3q4/4P3/8/PPPP1PPP/RNBQKBNR[p] b KQkq - 1 3
  a_promoted_piece_is_marked:
    position: 7r/P7/7k/8/8/8/8/4K3[] w - - 0 1
    moves: a7a8q
    expect:
      position: Q~6r/8/7k/8/8/8/8/4K3[] b - - 0 1
  a_promoted_piece_returns_as_a_pawn:
    position: Q~6r/8/7k/8/8/8/8/4K3[] b - - 0 1
    moves: h8a8
    expect:
      position: r7/8/7k/8/8/8/8/4K3[p] w - - 0 2
  no_pawn_drop_on_the_end_ranks:
    position: 4k3/8/8/8/8/8/8/4K3[P] w - - 0 1
    expect: { legal: [drop pawn a2, drop pawn a7], illegal: [drop pawn a1, drop pawn a8] }
  a_dropped_pawn_may_double_step:
    position: 4k3/8/8/8/8/8/8/4K3[P] w - - 0 1
    moves: P@a2; e8e7
    expect: { legal: [move a2 a4] }
  a_dropped_rook_cannot_castle:
    position: 4k3/8/8/8/8/8/8/4K3[R] w - - 0 1
    moves: R@h1; e8e7
    expect: { illegal: [move e1 g1] }
  a_drop_may_mate:
    position: 6rk/6pp/8/8/8/8/8/4K3[N] w - - 0 1
    moves: N@f7
    expect: { ending: checkmate, winners: [white] }
  stalemate:
    position: 7k/8/8/8/8/8/8/K7[Q] w - - 0 1
    moves: Q@g6
    expect: { ending: stalemate, winners: [] }
  repetition:
    moves: g1f3; g8f6; f3g1; f6g8; g1f3; g8f6; f3g1; f6g8
    expect: { ending: repetition, winners: [] }
  castling:
    position: r3k3/8/8/8/8/8/8/4K3 b q
    moves: e8c8
    expect: { board: { c8: k, d8: r } }
  en_passant:
    position: 4k3/3p4/8/4P3/8/8/8/4K3 b
    moves: d7d5; e5d6
    expect: { board: { d5: none, d6: P } }
