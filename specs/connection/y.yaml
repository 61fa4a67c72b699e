name: Y
about: |
  Black and White take turns to place a stone on an empty cell of a triangle with 11 cells a side, Black first.
  Stones never move, and there is no passing. The first chain of touching stones that reaches all three sides
  wins. A corner belongs to both of its sides. A full board always has one winner, so there is no draw.

  Choices: the board is flat, with a1 and k1 at the foot and a11 at the apex. Moddable Games plays on 12 cells a
  side, which `size` can set. The `swap` option, which is off by default, lets White take over Black's first stone
  where it stands instead of placing.

  Source: the rules and counts are those of OpenSpiel's y (commit 112b7770).
seats: [black, white]
params:
  size: 11
options:
  swap:
    about: White may take over Black's first stone instead of placing one.
    default: false
topology: { type: hex, shape: triangular, side: params.size }
cell_names: { letters: file, numbers: rank }
frame: shared
pieces:
  stone: { symbol: [B, W] }
use:
  pie-rule: { enabled: options.swap }
define:
  # A variant that flips or pushes stones may complete a chain anywhere.
  is_local: known(fills_only(to)) and last.to != none
  connects(cell): any(group(cell) and near_side) and any(group(cell) and left_side) and any(group(cell) and right_side)
actions:
  place:
    choose: { to: empty }
    do: put(stone, to)
    refuse: Choose an empty cell.
end:
  connected:
    when: if is_local then connects(last.to) else mover != none and any(c in occupied, connects(c))
    win: if is_local or any(c in pieces(mover), connects(c)) then mover else first(occupied where connects(it)).owner
    reason: A chain joins all three sides.
voice:
  start: '{seats} face an empty triangle, and {seat} has the first stone.'
  action.place:
    - '{seat} sets a stone on {to}.'
    - '{seat} claims {to}.'
  action.swap: '{seat} takes over the first stone where it stands, on {put.at}.'
  remove: ''
  end.connected: One chain reaches out to all three sides, and {winner} wins.
look:
  palette: wood
  fixed: true
  pieces: { stone: stone }
  marks:
    foot: { cells: near_side, edge: red }
    left: { cells: left_side, edge: green }
    right: { cells: right_side, edge: blue }
examples:
  opening:
    expect: { perft: [66, 4290] }
  two_sides_are_not_enough:
    position: 1/2/3/4/5/6/BBB1BBB/3W4/3B5/3B6/3B7 black
    moves: place d5
    expect: { over: false }
  a_chain_on_all_three_sides_wins:
    position: 1/2/3/4/5/6/BBB1BBB/3B4/3B5/3B6/3B7 black
    moves: place d5
    expect: { ending: connected, winners: [black] }
  a_corner_belongs_to_both_sides:
    position: 1/2/3/4/5/6/7/8/9/10/WWWWWWWWWW1 white
    moves: place k1
    expect: { ending: connected, winners: [white] }
  there_is_no_swap_by_default:
    moves: place c4
    expect: { actions: 65, illegal: [swap] }
  a_swap_leaves_the_stone_where_it_is:
    options: { swap: true }
    moves: place c4; swap
    expect: { turn: black, board: { c4: W }, illegal: [swap] }
