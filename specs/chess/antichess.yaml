name: Antichess
about: |
  The pieces move as in chess, and the aim is to lose them all. If you can capture you must, en passant included,
  though you choose which capture. The king is an ordinary piece, with no check and no castling, and a pawn may
  promote to one. You win when you have no piece or no move.

  Choices: being stalemated wins. The third occurrence of a position and fifty moves each without a capture or a
  pawn move draw. No position is drawn for its material alone, even with bishops on opposite shades.

  Sources: the counts were printed by Fairy-Stockfish (commit c19b5f6c).
extends: chess
use:
  check: null
  castling: null
  dead-material: null
  promotion: { to: [queen, rook, bishop, knight, king] }
  forced-capture: {}
end:
  no_move:
    when: stuck
    win: me
    reason: The game is won by having no move left.
bot: count(enemy) - count(friend)
voice:
  action.move capture: "{seat}'s {piece} is obliged to go from {from} to {to} and take {a capture.victim}."
  end.no_move: '{winner} has nothing left that can move, and wins.'
look: { palette: clay }
examples:
  opening:
    about: Counts from Fairy-Stockfish.
    expect:
      position: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w - - 0 1
      perft: [20, 400, 8067]
  a_capture_is_compulsory:
    moves: e2e4; d7d5
    expect: { actions: [move e4 d5] }
  so_is_en_passant:
    position: 4k3/3p4/8/4P3/8/8/8/4K3 b - - 0 1
    moves: d7d5
    expect: { actions: [move e5 d6] }
  the_king_is_an_ordinary_piece:
    position: 3r4/1P6/8/8/8/8/8/4K2R w - - 0 1
    expect: { legal: [move e1 d1, move b7 b8 king], illegal: [move e1 g1] }
  losing_every_piece_wins:
    position: r7/8/8/8/8/8/8/1R6 w - - 0 1
    moves: b1a1; a8a1
    expect: { ending: no_move, winners: [white] }
  stalemate_wins:
    position: 8/8/p7/8/P7/8/8/8 w - - 0 1
    moves: a4a5
    expect: { ending: no_move, winners: [black] }
  repetition:
    moves: g1f3; g8f6; f3g1; f6g8; g1f3; g8f6; f3g1; f6g8
    expect: { ending: repetition, winners: [] }
  fifty_moves:
    position: 7k/8/8/8/8/8/8/RK6 w - - 99 80
    moves: a1a2
    expect: { ending: fifty_moves, winners: [] }
