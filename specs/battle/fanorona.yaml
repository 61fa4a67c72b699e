name: Fanorona
about: |
  This is Fanoron-Tsivy. Each side has 22 pieces on 9 by 5 points, and White starts. A piece steps along a line to
  an empty point. It captures by approach when an enemy stands just beyond the point that it reaches, or by
  withdrawal when one stands just behind the point that it leaves. That enemy goes, with the unbroken line of
  enemies behind it. If you can capture you must. The same piece may then capture again or stop, but it may not
  step twice running in one direction, nor return to a point where it has stood this turn. A side with no pieces
  loses.

  Choices: each step is an action, and `pass` stops a chain. A step that could capture either way says which, as in
  `move d3 e3 approach`. Chains are allowed on the first turn. A side with no move loses, and the third occurrence
  of a position is a draw.

  Sources: the counts are those of the fanorona engine by an-do-ni-ai-na (commit 9edeb972). The rules follow Ludii
  and Moddable Games.
seats: [white, black]
topology: { type: grid, rows: 5, cols: 9, layout: intersections, diagonals: alternate }
pieces:
  stone:
    symbol: [W, B]
    moves: { step: all, to: empty }
use:
  repetition: { times: 3 }
state:
  runner: { type: cell, lasts: turn }
  trail: { type: set of cell, lasts: turn }
  heading: { type: direction, lasts: turn }
  manner: { values: [approach, withdrawal], lasts: turn, compared: false }
setup:
  board: BBBBBBBBB/BBBBBBBBB/BWBW1BWBW/WWWWWWWWW/WWWWWWWWW
define:
  way(from, to): first(all where step(from, it) == to)
  approaches(from, to): step(to, way(from, to)) in enemy
  withdraws(from, to): step(from, way(to, from)) in enemy
actions:
  move:
    if: runner == none
    refuse: Step along a line to an empty point. In a chain, capture with the same piece or pass.
  take:
    as: move
    priority: 1
    choose:
      from: if runner == none then friend else set(runner)
      to: (neighbours(from) and empty) - trail where approaches(from, it) or withdraws(from, it)
      by:
        from: set(approach, withdrawal)
        if: approaches(from, to) and withdraws(from, to)
    if: way(from, to) != heading
    do:
      - heading = way(from, to)
      - manner = if approaches(from, to) and by != withdrawal then approach else withdrawal
      - if: manner == approach
        then: capture(run(to, heading, enemy))
        else: capture(run(from, reverse(heading), enemy))
      - move(from, to)
      - runner = to
      - trail += from
      - if: can(take)
        then: again
    refuse:
      priority: You must capture when you can. If a step could capture either way, add approach or withdrawal.
  pass:
    if: runner != none
    priority: 1
    refuse: You may stop only after a capture.
end:
  no_move:
    when: stuck
    lose: me
    reason: The player to move has no piece that can move.
bot: count(friend) - count(enemy)
notation:
  seats: [w, b]
voice:
  start: '{seats} crowd the board, and only its middle point is free.'
  action.move: '{seat} slips quietly from {from} to {to}.'
  action.move capture: '{seat} steps from {from} to {to} and sweeps away {capture} {capture|stone|stones}, on {capture.at}.'
  action.pass: '{seat} lets the stone rest there.'
  end.no_move: '{loser} has no stone left that can move, and {winner} wins.'
  end.repetition: The stones come round to the same position a third time, and it is a draw.
look:
  palette: wood
  pieces: { stone: stone }
  variables: { runner: none, trail: none, heading: none }
examples:
  opening:
    expect:
      actions: [move d2 e3, move e2 e3, move f2 e3, move d3 e3 approach, move d3 e3 withdrawal]
  approach_takes_the_whole_line:
    moves: move e2 e3
    expect: { turn: black, board: { e4: none, e5: none } }
  withdrawal_takes_only_behind:
    moves: move d3 e3 withdrawal
    expect: { board: { c3: none, f3: B, a3: B } }
  a_gap_ends_the_line:
    position: 9/9/W1BB1B3/9/9 w
    moves: move a3 b3
    expect: { board: { c3: none, d3: none, f3: B } }
  only_strong_points_have_diagonals:
    position: 8B/9/9/9/1W7 w
    expect: { actions: [b1a1, b1c1, b1b2] }
  a_chain_goes_on_with_the_same_piece_or_stops:
    position: 1B7/9/W1B4B1/9/7W1 w
    moves: move a3 b3
    expect: { turn: white, actions: [move b3 b4, pass] }
  stopping_ends_the_turn:
    position: 1B7/9/W1B4B1/9/7W1 w
    moves: move a3 b3; pass
    expect: { turn: black, illegal: [pass] }
  not_twice_in_one_direction:
    position: 9/9/BW2B4/9/9 w
    moves: move b3 c3
    expect: { turn: black, board: { a3: none, e3: B } }
  never_back_to_a_point_of_this_turn:
    position: 9/9/BW1B5/9/9 w
    moves: move b3 c3 approach
    expect: { turn: black, board: { a3: B, d3: none } }
  taking_the_last_piece_wins:
    position: 9/9/W1B6/9/9 w
    moves: move a3 b3
    expect: { ending: no_move, winners: [white] }
  a_blocked_side_loses:
    position: 9/9/9/WW7/BW7 b
    expect: { ending: no_move, winners: [white] }
  repetition:
    position: 8B/9/9/9/W8 w
    moves: a1b1; i5h5; b1a1; h5i5; a1b1; i5h5; b1a1; h5i5
    expect: { ending: repetition, winners: [] }
