name: Glinski's hexagonal chess
about: |
  Chess on 91 hexagons of three shades, with three bishops and nine pawns a side. The rook slides through the six
  sides of a cell, and the bishop through its six corners, where the two cells that it passes between never block
  it. The queen slides either way and the king steps either way. The knight leaps to the twelve nearest cells off
  those lines. A pawn steps straight forward and captures through the side to the left or right of that. From any
  starting cell of its side's pawns it may advance two, and may then be taken en passant. At the end of a file it
  becomes a queen, rook, bishop or knight. There is no castling. Checkmate wins, and stalemate scores 3/4 for the
  player who gives it and 1/4 for the other.

  Choices: the double step and en passant exist, though one source denies them. The player who gives stalemate is
  listed as the winner. The third occurrence of a position and fifty moves each without a capture or a pawn move
  draw at once, and no position is drawn for its material. Files run from a to l without j, and ranks bend at the
  f-file. A position string lists ranks 11 to 1, the side to move and the en passant cell.

  Sources: Ludii's Glinski Chess, and Moddable Games' rules. The counts were printed by hexchess-zero (commit
  e46e5ffe) and confirmed by Jocly 0.9.13.
extends: chess
topology: { type: hex, shape: hexagonal, radius: 5, orientation: flat }
cell_names: |
  f11
  e10 f10 g10
  d9 e9 f9 g9 h9
  c8 d8 e8 f8 g8 h8 i8
  b7 c7 d7 e7 f7 g7 h7 i7 k7
  a6 b6 c6 d6 e6 f6 g6 h6 i6 k6 l6
  a5 b5 c5 d5 e5 f5 g5 h5 i5 k5 l5
  a4 b4 c4 d4 e4 f4 g4 h4 i4 k4 l4
  a3 b3 c3 d3 e3 f3 g3 h3 i3 k3 l3
  a2 b2 c2 d2 e2 f2 g2 h2 i2 k2 l2
  a1 b1 c1 d1 e1 f1 g1 h1 i1 k1 l1
regions:
  pawn_line: [b1, c2, d3, e4, f5, g4, h3, i2, k1]
  file_ends: [a6, b7, c8, d9, e10, f11, g10, h9, i8, k7, l6]
pieces:
  pawn:
    moves:
      double: { slide: forward, exactly: 2, from: pawn_line, to: empty }
      take: { step: [forward_left, forward_right], to: enemy }
use:
  castling: null
  dead-material: null
  promotion: { in: file_ends }
setup:
  board: b/qbk/n1b1n/r5r/ppppppppp/11/5P5/4P1P4/3P1B1P3/2P2B2P2/1PRNQBKNRP1
state:
  move_number: null
on:
  count_moves: null
define:
  movers_share: if not stuck(rival(mover)) then 0.5 else if in_check(rival(mover)) then 1.0 else 0.75
score: if me == mover then movers_share else 1 - movers_share
end:
  stalemate:
    win: mover
    reason: The game ends in stalemate, for three quarters of the point.
notation:
  order: [board, turn, en_passant]
  fields: { clock: null, move_number: null }
voice:
  end.stalemate: '{winner} hems the king in without a check, and wins three quarters of the point.'
examples:
  opening:
    about: Counts from hexchess-zero.
    expect:
      position: b/qbk/n1b1n/r5r/ppppppppp/11/5P5/4P1P4/3P1B1P3/2P2B2P2/1PRNQBKNRP1 w -
      perft: [51, 2586]
  a_bishop_passes_between_its_neighbours:
    expect: { legal: [move f1 e2, move f1 g2] }
  a_pawn_that_captures_onto_the_line_may_still_advance_two:
    position: 1/2k/5/7/9/11/5n5/4P6/11/11/6K4 w -
    moves: e4f5; g10g9
    expect: { legal: [move f5 f7] }
  en_passant:
    position: 1/2k/5/7/3p5/5P5/11/11/11/11/6K4 b -
    moves: e7e5; f6e6
    expect: { position: 1/2k/5/7/9/4P6/11/11/11/11/6K4 b - }
  promotion_at_the_end_of_any_file:
    position: 1/2k/5/7/9/11/P10/11/11/11/6K4 w -
    moves: a5a6n
    expect: { board: { a6: N } }
  checkmate:
    position: k/3/2K2/7/9/11/11/11/11/11/4Q6 w -
    moves: e1e10
    expect: { ending: checkmate, winners: [white], scores: [1, 0] }
  stalemate_scores_three_quarters:
    position: k/3/5/3K3/9/11/11/11/11/11/11 w -
    moves: f8f9
    expect: { ending: stalemate, winners: [white], scores: [0.75, 0.25] }
  repetition:
    moves: d1c3; d9c6; c3d1; c6d9; d1c3; d9c6; c3d1; c6d9
    expect: { ending: repetition, winners: [], scores: [0.5, 0.5] }
  fifty_moves:
    position: k/3/5/7/9/11/11/11/11/11/R5K4 w - clock=99
    moves: a1a2
    expect: { ending: fifty_moves, winners: [] }
