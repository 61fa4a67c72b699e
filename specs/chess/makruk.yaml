name: Makruk
about: |
  Thai chess. The king, rook and knight move as in chess, with no castling. The met steps one square diagonally,
  and the khon one square diagonally or straight forward. Pawns start on the third rank, never advance two
  squares, and become mets on the sixth. Each king starts on its player's left. Checkmate wins and stalemate draws.

  Once no pawn is left, mate must come within 64 moves or the game is drawn. Once a king is also bare, a new count
  replaces that one. The stronger side then has 8 moves with two rooks, 16 with one, 22 with two khons, 32 with
  two knights, 44 with one khon and otherwise 64, less the number of pieces on the board.

  Choices: each count starts by itself as soon as it may, and a later capture does not change it. The third
  occurrence of a position draws, as do bare kings, a lone knight, or mets all on one shade. There is no
  fifty-move rule. A position string is FEN with S for the khon and M for the met, and a running count follows it.

  Sources: the counts of moves were printed by Fairy-Stockfish (commit c19b5f6c).
extends: chess
pieces:
  queen: null
  bishop: null
  met:
    symbol: M
    value: 2
    attributes: { minor: true, colour_bound: true }
    moves: { step: diagonal }
  khon: { symbol: S, value: 3, moves: { step: [diagonal, forward] } }
  pawn: { moves: { double: null } }
use:
  castling: null
  en-passant: null
  promotion: { in: rank(6), to: met }
  quiet-moves: { limit: 0 }
setup:
  board: rnsmksnr/8/pppppppp/8/8/PPPPPPPP/8/RNSKMSNR
state:
  counting: { values: [not_yet, board_count, piece_count], initial: not_yet, compared: false }
  turns_left: { range: 0..128, compared: false }
define:
  moves_allowed: >-
    if count(pieces(rook)) >= 2 then 8
    else if any(pieces(rook)) then 16
    else if count(pieces(khon)) >= 2 then 22
    else if count(pieces(knight)) >= 2 then 32
    else if any(pieces(khon)) then 44
    else 64
on:
  keep_count:
    event: turn_end
    if: not any(pieces(pawn))
    do:
      - turns_left = max(turns_left - 1, 0)
      - if: counting == not_yet
        then:
          - counting = board_count
          - turns_left = 2 * 64
      - if: counting == board_count and any(s in seats, count(pieces(s)) == 1)
        then:
          - counting = piece_count
          - turns_left = 2 * max(moves_allowed - count(occupied), 0)
end:
  count_runs_out:
    when: counting != not_yet and turns_left == 0
    draw: true
    adjudicated: true
    reason: The game is drawn because the count has run out.
voice:
  end.count_runs_out: The count runs out with the king still free, and the game is drawn.
look:
  chequer: false
  pieces: { met: ferz, khon: elephant }
  variables:
    turns_left: { as: text, label: 'Turns left, once a count has begun' }
examples:
  opening:
    about: Counts from Fairy-Stockfish.
    expect:
      position: rnsmksnr/8/pppppppp/8/8/PPPPPPPP/8/RNSKMSNR w - - 0 1
      perft: [23, 529]
  the_khon_and_the_met:
    position: 7k/8/8/8/8/8/1S4M1/8 w - - 0 1
    expect:
      actions: [b2a1, b2c1, b2a3, b2b3, b2c3, g2f1, g2h1, g2f3, g2h3]
  a_pawn_becomes_a_met_on_the_sixth_rank:
    position: 7k/8/7p/P7/8/8/8/K7 w - - 0 1
    moves: a5a6
    expect: { position: 7k/8/M6p/8/8/8/8/K7 b - - 0 1 }
  the_last_pawn_starts_the_count:
    position: 6sk/8/8/p7/8/8/8/R3K3 w - - 0 1
    moves: a1a5; g8g7
    expect: { variables: { counting: board_count, turns_left: 127 } }
  two_rooks_and_a_knight_have_three_moves:
    position: 7k/8/8/p7/8/8/8/RRN1K3 w - - 0 1
    moves: a1a5; h8h7; e1e2; h7h8; e2e3; h8h7; e3e4
    expect: { ending: count_runs_out, winners: [] }
  mate_on_the_last_move_stands:
    position: 7k/8/8/p7/8/8/8/RRN1K3 w - - 0 1
    moves: a1a5; h8g8; e1e2; g8h8; a5a7; h8g8; b1b8
    expect: { ending: checkmate, winners: [white] }
  a_lone_met_is_dead:
    position: 7k/8/8/P7/8/8/8/K7 w - - 0 1
    moves: a5a6
    expect: { ending: dead_material, winners: [] }
  stalemate:
    position: 7k/8/7K/8/8/8/8/R7 w
    moves: a1g1
    expect: { ending: stalemate, winners: [] }
  repetition:
    moves: a1a2; a8a7; a2a1; a7a8; a1a2; a8a7; a2a1; a7a8
    expect: { ending: repetition, winners: [] }
