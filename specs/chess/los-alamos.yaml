name: Los Alamos chess
about: |
  Chess on six files and six ranks, without bishops. A pawn never advances two squares, so there is no en
  passant, and it promotes to a queen, rook or knight. There is no castling.

  Choices: the draws are those of chess.

  Sources: the counts were printed by Fairy-Stockfish (commit c19b5f6c).
extends: chess
topology: { rows: 6, cols: 6 }
pieces:
  bishop: null
  pawn: { moves: { double: null } }
use:
  castling: null
  en-passant: null
  promotion: { in: rank(6), to: [queen, rook, knight] }
setup:
  board: rnqknr/pppppp/6/6/PPPPPP/RNQKNR
voice:
  start: '{seats} set out the small board, and {seat} has the first move.'
look: { palette: slate }
examples:
  opening:
    about: Counts from Fairy-Stockfish.
    expect:
      position: rnqknr/pppppp/6/6/PPPPPP/RNQKNR w - - 0 1
      perft: [10, 100, 1212]
      illegal: [move a2 a4]
  promotion_on_the_sixth_rank:
    position: 6/2P3/6/6/2k3/K5 w - - 0 1
    expect: { actions: [move a1 a2, move c5 c6 queen, move c5 c6 rook, move c5 c6 knight] }
  checkmate:
    position: 5k/6/4K1/6/6/R5 w - - 0 1
    moves: a1a6
    expect: { ending: checkmate, winners: [white] }
  stalemate:
    position: 5k/6/6/4Q1/6/K5 w
    moves: e3e4
    expect: { ending: stalemate, winners: [] }
  repetition:
    moves: b1c3; b6a4; c3b1; a4b6; b1c3; b6a4; c3b1; a4b6
    expect: { ending: repetition, winners: [] }
  fifty_moves:
    position: 5k/6/6/6/6/RK4 w - - 99 80
    moves: a1a2
    expect: { ending: fifty_moves, winners: [] }
  bare_kings:
    position: 5k/6/6/6/p5/K5 w
    moves: a1a2
    expect: { ending: dead_material, winners: [] }
