name: Chinese checkers
about: |
  Also called Stern-Halma. Two to six players each fill one arm of a star of 121 holes with ten pegs, and play goes
  clockwise from the bottom arm. A turn moves one peg, by a step to an empty neighbour or by a chain of hops, each
  over one adjacent peg of any colour to the empty hole straight behind it. A chain may turn and may stop after any
  hop. Nothing is captured. The first player to fill the opposite arm wins.

  Choices: two players sit opposite each other, three take every second arm, four make two facing pairs, and five
  leave the last arm empty. A peg may enter and stay in any arm. Chains with the same two ends are one move, and a
  player with no move passes. Ludii and Moddable Games have two further rules, which are options and off by default:
  `stay_in_goal` and `blockers_count`. A hole is named by its column, from a to y in half steps, and its row from
  the bottom.

  Source: the rules and counts are those of OpenSpiel's chinese_checkers (commit 112b7770).
endless: true
seats:
  names: [red, blue, green, yellow, purple, orange]
  counts: [2, 3, 4, 5, 6]
options:
  stay_in_goal:
    about: A peg in its goal may not leave it, even in the middle of a chain.
    default: false
  blockers_count:
    about: A full goal also wins when only some of its pegs are yours. At least one must be.
    default: false
topology: { type: graph, structure: star }
cell_names: { letters: file, numbers: rank }
pieces:
  peg: { symbol: [R, B, G, Y, P, O] }
use:
  hopping-race:
    goal: goal
    stay_in_goal: options.stay_in_goal
    blockers_count: options.blockers_count
setup:
  do:
    for: seat in seats
    do:
      for: hole in home(seat)
      do: put(peg, hole, seat)
invariants:
  no_peg_is_gained: all(s in seats, count(pieces(s)) <= 10)
# A rival's peg that is shut into the goal would keep it from ever being filled.
bot: >-
  -sum(c in friend, distance(c, first(rank(17))))
  - 3 * sum(e in goal and enemy, count(c in friend, rank(c) >= 13 and rank(c) <= rank(e)))
voice:
  start: '{seats} fill their arms of the star.'
  action.move:
    - '{seat} carries a peg from {from} to {to}.'
    - "{seat}'s peg leaves {from} and comes down in {to}."
  action.pass: '{seat} is boxed in, and passes.'
  end.home: The far arm of the star is full, and {winner} is home first.
look:
  palette: wood
  shape: hole
  pieces: { peg: peg }
  marks:
    homes: { cells: home, each_seat: true, fill: seat }
examples:
  opening:
    about: Counts from OpenSpiel.
    expect:
      perft: [14, 196, 4760]
      board: { m1: R, p4: R, m17: B, j14: B }
  three_take_every_second_arm:
    seats: 3
    expect: { board: { m1: R, a13: B, y13: G, m17: none } }
  four_make_two_facing_pairs:
    seats: 4
    expect: { board: { m1: R, a5: B, m17: G, y13: Y, a13: none } }
  five_leave_an_arm_empty:
    seats: 5
    expect: { board: { y13: P, y5: none } }
  six_play_clockwise:
    seats: 6
    moves: move j4 k5
    expect: { turn: blue, board: { a5: B, a13: G, m17: Y, y13: P, y5: O } }
  a_chain_turns_and_may_stop_anywhere:
    position: 1/2/3/4/13/12/11/10/9/10/11/12/13/2B1/3/1B/R red seats=2
    expect: { actions: [m1l2, m1o3, m1m5] }
  a_peg_may_leave_its_goal:
    position: 1/2/3/R3/13/12/11/10/B8/10/11/12/13/4/3/2/1 red seats=2
    expect: { actions: [j14k15, j14l14, j14i13, j14k13] }
  or_else_must_stay:
    options: { stay_in_goal: true }
    position: 1/2/3/R3/13/12/11/10/B8/10/11/12/13/4/3/2/1 red seats=2
    expect: { actions: [j14k15, j14l14] }
  filling_the_goal_wins:
    position: R/RR/RRR/1RRR/4R8/12/11/10/B8/10/11/12/13/4/3/2/1 red seats=2
    moves: move i13 j14
    expect: { ending: home, winners: [red] }
  a_blocker_stops_the_win:
    position: B/RR/RRR/1RRR/4R8/12/11/10/R8/10/11/12/13/4/3/2/1 red seats=2
    moves: move i13 j14
    expect: { over: false }
  a_player_with_no_move_passes:
    position: B/RR/RRR/4/13/12/11/10/9/10/11/12/13/4/3/2/1 blue seats=2
    moves: pass
    expect: { turn: red, illegal: [pass] }
  blockers_may_count:
    options: { blockers_count: true }
    position: B/RR/RRR/1RRR/4R8/12/11/10/R8/10/11/12/13/4/3/2/1 red seats=2
    moves: move i13 j14
    expect: { ending: home, winners: [red] }
