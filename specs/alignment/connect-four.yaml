name: Connect Four
about: |
  Red and Yellow take turns to drop a disc into one of seven columns, six cells high, Red first. The disc falls
  to the lowest empty cell, and a move names that cell. Four or more discs in a row, column or diagonal win at
  once. A full board without such a line is a draw.

  Source: the rules, the counts and the drawn game are those of OpenSpiel's connect_four (commit 112b7770).
seats: [red, yellow]
params:
  rows: 6
  cols: 7
topology:
  type: grid
  rows: params.rows
  cols: params.cols
pieces:
  disc: { symbol: [R, Y] }
use:
  in-a-row: { length: 4 }
actions:
  place:
    choose:
      to: empty where south(it) not in empty
    do: put(disc, to)
    refuse: A disc falls to the lowest empty cell of its column.
voice:
  start: '{seats} stand the frame up between them, and {seat} drops first.'
  action.place:
    - "{seat}'s {piece} rattles down to {to}."
    - '{seat} lets {a piece} fall, and it settles on {to}.'
    - '{seat} slots {a piece} into {to}.'
  end.in_a_row: "{seat}'s {piece} on {to} locks the line."
  end.full: The frame is full to the brim, and the game is drawn.
look:
  palette: blue
  shape: hole
  fixed: true
examples:
  opening:
    about: Counts from OpenSpiel.
    expect: { perft: [7, 49, 343, 2401] }
  discs_stack:
    moves: place d1
    expect: { legal: [place d2, place c1], illegal: [place d1, place d3, place c2] }
  a_full_column_is_closed:
    moves: place a1; place a2; place a3; place a4; place a5; place a6
    expect: { actions: 6 }
  column:
    moves: place a1; place b1; place a2; place b2; place a3; place b3; place a4
    expect: { ending: in_a_row, winners: [red] }
  five_also_wins:
    moves: place a1; place a2; place b1; place b2; place d1; place d2; place e1; place e2; place c1
    expect: { ending: in_a_row, winners: [red] }
  full_board:
    moves: >-
      a1; c1; d1; c2; c3; d2; a2; a3; g1; g2; e1; f1; e2; e3; g3; a4; a5; g4; d3; f2; f3;
      c4; g5; g6; c5; b1; a6; b2; d4; c6; b3; d5; b4; b5; e4; d6; f4; e5; b6; f5; f6; e6
    expect: { ending: full, winners: [] }
