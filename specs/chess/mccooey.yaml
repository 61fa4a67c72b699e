name: McCooey's hexagonal chess
about: |
  The board and the pieces are Glinski's, in a closer array with seven pawns a side. A pawn steps straight forward
  and captures one bishop's step forward. From its starting cell it may advance two, unless it is the centre
  pawn, and may then be taken en passant. At the end of a file it becomes a queen, rook, bishop or knight. There
  is no castling. Checkmate wins and stalemate draws.

  Choices: the array is Ludii's, where another source has Glinski's less two pawns. The third occurrence of a
  position and fifty moves each without a capture or a pawn move draw at once. Cells and position strings are
  written as in Glinski's game.

  Sources: Ludii's McCooey Chess, and Moddable Games' rules. The counts were printed by Jocly 0.9.13.
extends: glinski
regions:
  pawn_line: [c1, d2, e3, g3, h2, i1]
pieces:
  pawn:
    moves:
      take: { step: forward_diagonal, to: enemy }
setup:
  board: b/qbk/rnbnr/ppppppp/9/11/11/5P5/4PBP4/3PNBNP3/2PRQBKRP2
score: null
define:
  movers_share: null
end:
  stalemate:
    draw: true
    reason: The game is drawn by stalemate.
voice:
  end.stalemate: null
look: { palette: green }
examples:
  opening:
    about: Counts from Jocly.
    expect:
      position: b/qbk/rnbnr/ppppppp/9/11/11/5P5/4PBP4/3PNBNP3/2PRQBKRP2 w -
      perft: [31, 947]
  the_centre_pawn_has_no_double_step:
    expect: { legal: [move e3 e5, move f4 f5], illegal: [move f4 f6] }
  a_pawn_captures_as_a_bishop_steps:
    position: 1/2k/5/7/9/11/4n6/4nP5/11/11/6K4 w -
    expect: { legal: [move f4 e5], illegal: [move f4 e4] }
  en_passant:
    position: 1/2k/5/2p4/9/5P5/11/11/11/11/6K4 b -
    moves: e8e6; f6e7
    expect: { position: 1/2k/5/7/3P5/11/11/11/11/11/6K4 b - }
  checkmate:
    position: k/3/2K2/7/9/11/11/11/11/11/4Q6 w -
    moves: e1e10
    expect: { ending: checkmate, winners: [white] }
  stalemate_draws:
    position: k/3/5/3K3/9/11/11/11/11/11/11 w -
    moves: f8f9
    expect: { ending: stalemate, winners: [] }
  repetition:
    position: k/3/5/7/9/11/11/11/11/11/R5K4 w -
    moves: a1a2; f11f10; a2a1; f10f11; a1a2; f11f10; a2a1; f10f11
    expect: { ending: repetition, winners: [] }
  fifty_moves:
    position: k/3/5/7/9/11/11/11/11/11/R5K4 w - clock=99
    moves: a1a2
    expect: { ending: fifty_moves, winners: [] }
