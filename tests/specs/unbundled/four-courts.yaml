name: Four courts
about: >-
  Chess for two pairs on a cross. Partners sit opposite and never capture each other. There is no check, and the first pair to
  take a king wins. Pawns become queens on their eighth rank.
seats:
  names: [red, blue, yellow, green]
  teams: [[red, yellow], [blue, green]]
extends: chess
topology: { rows: 14, cols: 14, layout: cross, arm: 8 }
use:
  check: null
  castling: null
  en-passant: null
  dead-material: null
  promotion: { to: queen }
pieces:
  king: { symbol: [rK, bK, yK, gK] }
  queen: { symbol: [rQ, bQ, yQ, gQ] }
  rook: { symbol: [rR, bR, yR, gR] }
  bishop: { symbol: [rB, bB, yB, gB] }
  knight: { symbol: [rN, bN, yN, gN] }
  pawn: { symbol: [rP, bP, yP, gP] }
setup:
  board: |
    . . . yR yN yB yK yQ yB yN yR . . .
    . . . yP yP yP yP yP yP yP yP . . .
    . . . . . . . . . . . . . .
    bR bP . . . . . . . . . . gP gR
    bN bP . . . . . . . . . . gP gN
    bB bP . . . . . . . . . . gP gB
    bQ bP . . . . . . . . . . gP gK
    bK bP . . . . . . . . . . gP gQ
    bB bP . . . . . . . . . . gP gB
    bN bP . . . . . . . . . . gP gN
    bR bP . . . . . . . . . . gP gR
    . . . . . . . . . . . . . .
    . . . rP rP rP rP rP rP rP rP . . .
    . . . rR rN rB rQ rK rB rN rR . . .
amend:
  move:
    if: to.owner not in team
    refuse: You may not take your partner's pieces.
end:
  king_taken:
    when: count(pieces(king)) < 4
    win: mover
  blocked:
    when: stuck
    draw: true
examples:
  twenty_first_moves:
    expect: { actions: 20 }
  blue_moves_east:
    moves: h2h4
    expect: { turn: blue, legal: [move b7 d7] }
