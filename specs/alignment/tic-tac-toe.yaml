name: Tic-tac-toe
about: |
  Cross and Nought take turns to mark an empty cell of a 3 by 3 grid, Cross first. Three marks in a row, column
  or diagonal win at once. A full grid without such a line is a draw.

  Source: the rules and counts are those of OpenSpiel's tic_tac_toe (commit 112b7770).
seats: [cross, nought]
topology: { type: grid, rows: 3, cols: 3 }
pieces:
  mark: { symbol: [X, O] }
use:
  in-a-row: { length: 3 }
actions:
  place:
    choose: { to: empty }
    do: put(mark, to)
    refuse: Choose an empty cell.
voice:
  start: '{seats} scratch out a grid, and {seat} has the first mark.'
  action.place:
    - '{seat} scratches {a piece} into {to}.'
    - '{seat} claims {to}.'
    - "{seat}'s pencil comes down on {to}."
  end.in_a_row: '{seat} rules a line through {to}.'
  end.full: The grid is full with no line in it, and the game is drawn.
look:
  palette: paper
  seats: [red, blue]
  pieces:
    mark: { art: [cross, nought] }
examples:
  opening:
    about: Counts from OpenSpiel.
    expect: { perft: [9, 72, 504, 3024] }
  a_cell_is_marked_once:
    moves: place b2
    expect: { turn: nought, actions: 8, illegal: [place b2] }
  column:
    moves: place a1; place b1; place a2; place b2; place c3; place b3
    expect: { ending: in_a_row, winners: [nought] }
  the_ninth_mark_can_win:
    moves: place a1; place b1; place c1; place a2; place b2; place a3; place b3; place c2; place c3
    expect: { ending: in_a_row, winners: [cross] }
  full_grid:
    moves: place b2; place a1; place a3; place c1; place b1; place b3; place a2; place c2; place c3
    expect: { ending: full, winners: [] }
