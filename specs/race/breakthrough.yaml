name: Breakthrough
about: |
  Each side fills its two nearest ranks with pawns, and White moves first. A pawn steps one square forward,
  straight or diagonally, onto an empty square. It captures only diagonally forward, and never has to. The first
  player to reach the far rank wins, and a player with no pawns loses.

  Choices: none are needed. A player with a pawn always has a move, and there is no draw.

  Source: the rules and counts are those of Fairy-Stockfish (commit c19b5f6c) and OpenSpiel (commit 112b7770).
seats: [white, black]
topology: { type: grid, rows: 8, cols: 8 }
regions:
  far_rank: cells where rank(it) == max(c in cells, rank(c))
pieces:
  pawn:
    symbol: P
    moves:
      straight: { step: forward, to: empty }
      slant: { step: forward_diagonal }
setup:
  board: pppppppp/pppppppp/8/8/8/8/PPPPPPPP/PPPPPPPP
actions:
  move:
    refuse: A pawn steps one square forward, and captures only diagonally.
end:
  broke_through:
    when: any(pieces(mover) and far_rank(mover))
    win: mover
    reason: A pawn has reached the far rank.
  no_pawns:
    when: not any(friend)
    lose: me
    reason: The last pawn has been captured.
bot: 10 * (count(friend) - count(enemy)) + sum(c in friend, rank(c))
notation:
  seats: [w, b]
  order: [board, turn, castling, en_passant, clock, move_number]
voice:
  start: '{seats} draw up their ranks, and {seat} advances first.'
  action.move:
    - '{seat} presses on from {from} to {to}.'
    - "{seat}'s {piece} marches from {from} to {to}."
  action.move capture:
    - "{seat}'s {piece} cuts in from {from} and fells the {capture.victim} on {to}."
    - '{seat} tears a gap on {to}, taking {a capture.victim} from {from}.'
  end.broke_through: "{seat}'s {piece} is through the last line on {to}."
  end.no_pawns: "The last of {rival}'s pawns has fallen."
look:
  palette: blue
  chequer: true
examples:
  opening:
    about: Counts from Fairy-Stockfish.
    expect: { perft: [22, 484, 11132] }
  captures_are_diagonal_and_optional:
    position: 8/8/8/3pp3/3P4/8/8/8 w
    expect: { actions: [move d4 c5, move d4 e5] }
  white_breaks_through:
    position: 7p/P7/8/8/8/8/8/8 w
    moves: move a7 a8
    expect: { ending: broke_through, winners: [white] }
  black_breaks_through:
    position: 8/8/8/8/8/8/p7/1P5P b
    moves: move a2 b1
    expect: { ending: broke_through, winners: [black] }
  the_last_pawn_falls:
    position: 8/8/8/4p3/3P4/8/8/8 w
    moves: move d4 e5
    expect: { ending: no_pawns, winners: [white] }
