name: Wall Race
about: |
  Each seat races a pawn across a board of 9 by 9 to the far rank. A turn either steps the pawn to the next cell, or
  puts up one of the seat's ten walls. A wall lies along two edges, may not cross or overlap another, and must leave
  every pawn a way to its goal. A pawn jumps straight over the other pawn when they stand face to face. If a wall or
  the rim is behind that pawn, it goes to either side of it instead.

  Source: the rules are those of Mirko Marchesi's game, and the counts those of OpenSpiel's quoridor.
seats: [white, black]
topology: { type: grid, rows: 9, cols: 9 }
pieces:
  pawn:
    moves:
      walk: { path: 'orthogonal ([enemy] ahead)?', to: empty }
      dodge: { path: 'orthogonal [enemy] veer(2)', to: empty, if: 'not any(reach(from, vault))' }
  wall: { on: edge, length: 2, blocks: true, neutral: true }
setup: { board: 4p4/9/9/9/9/9/9/9/4P4 }
state: { walls: { per: seat, range: 0..10, initial: 10 } }
define:
  vault: { path: 'orthogonal [enemy] ahead' }
  has_way(s): any(c in group(first(pieces(s, pawn)), cells), rank(c, s) == 9)
actions:
  build:
    if: walls[me] > 0
    choose: { at: 'placements(wall, within = empty - rim)' }
    do: ['put(wall, at)', 'walls[me] -= 1']
    ensure: all(s in seats, has_way(s))
    prompt: Choose an edge to put up a wall.
    refuse: A wall must leave every pawn a way to its goal.
use: { goal: { in: rank(9), piece: pawn } }
endless: true
voice:
  start: '{seats} face each other across the open board, and {seat} sets off.'
  action.move:
    - '{seat} hurries on to {to}.'
    - "{seat}'s {piece} slips from {from} to {to}."
  action.build: '{seat} throws up a wall along {at}.'
  end.arrival: "{seat}'s {piece} reaches the far side on {to}."
look:
  pieces:
    wall: { colour: brown }
examples:
  opening:
    about: Counts from OpenSpiel.
    expect: { perft: [131, 16677] }
  a_wall_stops_a_pawn:
    moves: build e8_n,f8_n
    expect: { legal: [move e9 d9], illegal: [move e9 e8] }
  walls_do_not_cross_or_overlap:
    moves: build e4_n,f4_n
    expect:
      legal: ['build g4_n,h4_n', 'build f4_e,f5_e']
      illegal: ['build f4_n,g4_n', 'build e4_e,e5_e']
  a_pawn_jumps_straight:
    position: 9/9/9/9/4p4/4P4/9/9/9 w
    expect: { legal: [move e4 e6], illegal: [move e4 e5, move e4 d5] }
  or_aside_where_a_wall_is_behind:
    position: 9/9/9/9/4p4/4P4/9/9/9 w edges=w:e5_n|f5_n|e5_e|e4_e
    expect: { legal: [move e4 d5], illegal: [move e4 e6, move e4 f5] }
  or_where_the_rim_is:
    position: 9/9/9/9/9/9/9/4p4/4P4 b
    moves: move e2 d1
    expect: { ending: arrival, winners: [black] }
  no_pawn_is_shut_in:
    moves: build e8_n,f8_n; build d8_e,d9_e
    expect: { legal: ['build g8_e,g9_e'], illegal: ['build f8_e,f9_e'] }
  the_far_rank_wins:
    position: 9/P8/9/9/4p4/9/9/9/9 w
    moves: move a8 a9
    expect: { ending: arrival, winners: [white] }
