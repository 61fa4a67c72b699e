name: Hex
about: |
  Black and White take turns to place a stone on an empty cell of an 11 by 11 rhombus, Black first. Stones never
  move. Black wins by joining row 1 to row 11 with a chain of touching stones, and White by joining column a to
  column k. A corner belongs to both of its sides. A full board always has one winner, so there is no draw.

  Choices: a1 is the acute corner at the top left. The `swap` option, which is off by default, lets White take
  over Black's first stone instead of placing. That stone is mirrored in the long diagonal, so c1 becomes a3.

  Source: the rules and counts are those of OpenSpiel's hex (commit 112b7770).
seats: [black, white]
params:
  size: 11
options:
  swap:
    about: White may take over Black's first stone instead of placing one.
    default: false
topology: { type: hex, rows: params.size, cols: params.size }
cell_names: { letters: q, numbers: r }
pieces:
  stone: { symbol: [B, W] }
use:
  pie-rule:
    enabled: options.swap
    image: first(cells where it.q == cell.r and it.r == cell.q)
define:
  # A variant that flips or pushes stones may complete a chain anywhere.
  is_local: known(fills_only(to)) and last.to != none
  connects(cell): >-
    if cell.owner == black then any(group(cell) and near_side(black)) and any(group(cell) and far_side(black))
    else any(group(cell) and left_side(black)) and any(group(cell) and right_side(black))
actions:
  place:
    choose: { to: empty }
    do: put(stone, to)
    refuse: Choose an empty cell.
end:
  connected:
    when: if is_local then connects(last.to) else mover != none and any(c in occupied, connects(c))
    win: if is_local or any(c in pieces(mover), connects(c)) then mover else first(occupied where connects(it)).owner
    reason: A chain joins its owner's two sides.
voice:
  start: '{seats} face an empty rhombus, and {seat} has the first stone.'
  action.place:
    - '{seat} sets a stone on {to}.'
    - '{seat} claims {to}.'
  action.swap: '{seat} takes over the first stone, which crosses the long diagonal to {put.at}.'
  remove: ''
  end.connected: An unbroken chain runs from side to side, and {winner} wins.
look:
  palette: sand
  fixed: true
  pieces: { stone: stone }
  marks:
    black_sides: { cells: near_side or far_side, edge: black }
    white_sides: { cells: left_side or right_side, edge: white }
examples:
  opening:
    expect: { perft: [121, 14520] }
  black_joins_the_first_row_to_the_last:
    about: A position lists row 1 first. The corner a1 counts for that row.
    position: B10/B10/B10/B10/B10/11/B10/B10/B10/B10/B10 black
    moves: place a6
    expect: { ending: connected, winners: [black] }
  white_joins_the_first_column_to_the_last:
    position: 11/6WWWWW/WWWWW6/11/11/11/11/11/11/11/11 white
    moves: place f2
    expect: { ending: connected, winners: [white] }
  cells_across_the_long_diagonal_do_not_touch:
    position: 11/WWWWW6/6WWWWW/11/11/11/11/11/11/11/11 white
    moves: place f2
    expect: { over: false }
  the_other_two_sides_are_no_use:
    position: 11/BBBBB1BBBBB/11/11/11/11/11/11/11/11/11 black
    moves: place f2
    expect: { over: false }
  there_is_no_swap_by_default:
    moves: place c1
    expect: { actions: 120, illegal: [swap] }
  a_swap_mirrors_the_stone:
    options: { swap: true }
    moves: place c1; swap
    expect: { turn: black, board: { c1: none, a3: W }, illegal: [swap] }
  a_swap_is_the_second_move_only:
    options: { swap: true }
    moves: place c1; place f6; place d4
    expect: { illegal: [swap] }
