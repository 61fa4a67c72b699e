name: Horde
about: |
  White has 36 pawns and no king, and Black has the army of chess. White wins by checkmate and Black by capturing
  every white piece. A white pawn may advance two squares from the first rank as well as from the second, but a
  pawn that does so from the first cannot be taken en passant.

  Choices: stalemate of either side draws. No position is drawn for its material.

  Sources: the counts were printed by Fairy-Stockfish (commit c19b5f6c).
extends: chess
pieces:
  pawn:
    moves:
      charge: { slide: forward, exactly: 2, from: rank(1), to: empty }
use:
  dead-material: null
setup:
  board: rnbqkbnr/pppppppp/8/1PP2PP1/PPPPPPPP/PPPPPPPP/PPPPPPPP/PPPPPPPP
end:
  horde_destroyed:
    when: not any(pieces(white))
    win: black
    reason: The game ends with the horde destroyed.
voice:
  start: '{seat} masses 36 pawns against the army of {rival}.'
  end.horde_destroyed: The last of the horde falls, and {winner} wins.
look: { palette: sand }
examples:
  opening:
    about: Counts from Fairy-Stockfish.
    expect:
      position: rnbqkbnr/pppppppp/8/1PP2PP1/PPPPPPPP/PPPPPPPP/PPPPPPPP/PPPPPPPP w kq - 0 1
      perft: [8, 128, 1274]
  no_en_passant_after_a_charge:
    position: 4k3/8/8/8/8/1p6/8/P7 w - - 0 1
    moves: a1a3
    expect: { illegal: [move b3 a2] }
  the_last_pawn_falls:
    position: r3k3/8/8/8/8/8/P7/8 b - - 0 1
    moves: a8a2
    expect: { ending: horde_destroyed, winners: [black] }
  the_horde_mates:
    position: 7k/P5pp/8/8/8/8/8/8 w - - 0 1
    moves: a7a8q
    expect: { ending: checkmate, winners: [white] }
  a_blocked_horde_draws:
    position: 8/k7/8/P7/8/8/8/8 b - - 0 1
    moves: a7a6
    expect: { ending: stalemate, winners: [] }
  castling:
    position: r3k3/8/8/8/8/8/8/P7 b q
    moves: e8c8
    expect: { board: { c8: k, d8: r } }
  en_passant:
    position: 4k3/3p4/8/4P3/8/8/8/8 b
    moves: d7d5; e5d6
    expect: { board: { d5: none, d6: P } }
  repetition:
    position: 7k/8/8/8/8/8/8/R7 w
    moves: a1a2; h8h7; a2a1; h7h8; a1a2; h8h7; a2a1; h7h8
    expect: { ending: repetition, winners: [] }
  fifty_moves:
    position: 7k/8/8/8/8/8/8/R7 w - - 99 80
    moves: a1a2
    expect: { ending: fifty_moves, winners: [] }
