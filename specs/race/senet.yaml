name: Senet
about: |
  Five pieces a side race along thirty squares, which run from a3 to j3, back from j2 to a2, and from a1 to j1. Four sticks
  count their light faces, and none counts 5. Move one piece forward by the throw, and throw again after moving a 1, 4 or 5.

  A piece may not land on its own side. Landing on an enemy swaps the two, unless that enemy is on 28 or 29 or has a
  piece of its own colour on the square before or after it. No piece may pass three enemies in a row.

  Every piece must stop on 26, from which a 5 bears it off. One that reaches 27 is washed back to 15, or to the highest
  empty square below it. Pieces on 28, 29 and 30 can only bear off, with exactly 3, 2 and 1. The first side to bring
  all five off wins.

  Choices: no ancient rules survive, and these follow Timothy Kendall's reconstruction. The sticks are fair. With no
  forward move a piece on 26 or lower must go backward, and if none can, the turn ends with no extra throw. Each throw is
  moved before the next is made, a piece swapped off 30 goes to 26, and there is no waiting on 27.

  Sources: Moddable-Games/moddable-rules, games/senet, with its gaps filled from Ludii's Senet.
seats: [white, black]
topology: { type: grid, rows: 3, cols: 10 }
frame: shared
routes:
  lane:
    [
      a3,
      b3,
      c3,
      d3,
      e3,
      f3,
      g3,
      h3,
      i3,
      j3,
      j2,
      i2,
      h2,
      g2,
      f2,
      e2,
      d2,
      c2,
      b2,
      a2,
      a1,
      b1,
      c1,
      d1,
      e1,
      f1,
      g1,
      h1,
      i1,
      j1,
    ]
pieces:
  dancer: { symbol: D }
dice:
  sticks: { faces: 1..5, weights: [4, 6, 4, 1, 1] }
use:
  throws: { die: sticks, highest: 5 }
state:
  borne_off: { per: seat, range: 0..5 }
setup:
  board: DdDdDdDdDd/10/10
define:
  square(number): lane[number - 1]
  number_of(at): first(1..30 where square(it) == at)
  throw: first(throws)
  is_protected(number): number in [28, 29] or square(number - 1) in enemy or square(number + 1) in enemy
  is_walled(low, high): any(n in low + 2..high - 2, all(m in n - 1..n + 1, square(m) in enemy))
  is_open(start, goal): (square(goal) in empty or (square(goal) in enemy and not is_protected(goal))) and not is_walled(min(start, goal), max(start, goal))
  goes_forward(start): (start == 26 or start + throw <= 26) and is_open(start, start + throw)
  goes_back(start): start <= 26 and is_open(start, start - throw)
  goes_off(start): start >= 26 and start + throw == 31 and not is_walled(start, 31)
  can_advance: any(at in friend, goes_forward(number_of(at)) or goes_off(number_of(at)))
  may_play: can_advance or any(at in friend, goes_back(number_of(at)))
  finish_move():
    - roll_again = throw in [1, 4, 5]
    - spend(throw)
    - carry_on()
  progress(seat): 36 * borne_off[seat] + sum(at in pieces(seat), number_of(at))
actions:
  move:
    if: not must_roll and (if can_advance then goes_forward(number_of(from)) else goes_back(number_of(from)))
    choose:
      from: friend
      to: square(number_of(from) + (if can_advance then throw else -throw))
    do:
      - if: to in enemy
        then:
          - swap(from, to)
          - emit(swapped, from, to)
        else: move(from, to)
      - if: to == square(27)
        then:
          - let shore = square(last(1..15 where square(it) in empty))
          - move(to, shore)
          - emit(washed_back, shore)
      - finish_move()
    refuse: Move one piece by the throw, forward if you can, past no wall and onto no protected piece.
  bear_off:
    if: not must_roll
    choose:
      from: friend where goes_off(number_of(it))
    do:
      - remove(from)
      - borne_off[me] += 1
      - finish_move()
    refuse: A piece leaves from the last five squares, by the exact throw.
score: borne_off[me]
bot: progress(me) - progress(rival)
end:
  all_off:
    when: any(s in seats, borne_off[s] == 5)
    win: highest score
    reason: All five pieces have left the board.
invariants:
  no_piece_is_lost: all(s in seats, count(pieces(s)) + borne_off[s] == 5)
  nobody_waits_in_the_water: square(27) in empty
voice:
  start: '{seats} line up their dancers on the first ten houses, and {seat} takes the sticks.'
  action.roll:
    - '{seat} lets the sticks fall for {roll.value}.'
    - 'The sticks rattle down and give {seat} {a roll.value}.'
  action.move:
    - '{seat} steps from {from} to {to}.'
    - "{seat}'s dancer passes from {from} to {to}."
  move: ''
  swapped: "{rival}'s dancer gives way and is set down on {from}."
  washed_back: 'The House of Water sweeps the dancer back to {shore}.'
  action.bear_off: "{seat}'s dancer leaves {from} for the Field of Reeds."
  unplayed: 'Every way is barred to the {value}, and {seat} gives up the sticks.'
  end.all_off: '{winner} has all five dancers across and wins, {scores}.'
look:
  palette: sand
  fixed: true
  pieces:
    dancer: peg
  marks:
    rebirth: { cells: [f2], art: star, colour: teal, fill: ivory }
    beauty: { cells: [f1], art: rosette, colour: red, fill: ivory }
    water: { cells: [g1], art: waves, colour: blue, fill: water }
    last_houses: { cells: [h1, i1, j1], text: [III, II, I], size: 1.4, fill: ivory }
  dice:
    sticks: { lots: 4, art: [stick, stick-up], up: { 5: 0 } }
  variables:
    pool: pool
    borne_off: { art: disc }
examples:
  landing_on_an_enemy_swaps_and_a_one_throws_again:
    rolls: [1]
    moves: roll; move i3 j3
    expect: { turn: white, actions: [roll], board: { i3: d, j3: D } }
  a_two_ends_the_turn:
    rolls: [2]
    moves: roll; move i3 j2
    expect: { turn: black }
  neighbours_round_the_bend_protect_each_other:
    position: D6D1d/9d/10 w borne_off=3+3 pool[2]=1
    expect: { actions: [move a3 c3] }
  three_in_a_row_force_a_move_backward:
    position: 4Dddd2/10/10 w borne_off=4+2 pool[4]=1
    expect: { actions: [move e3 a3] }
  with_no_move_either_way_there_is_no_extra_throw:
    position: Dddd6/10/10 w borne_off=4+2
    rolls: [4]
    moves: roll
    expect: { turn: black }
  a_blocked_throw_is_passed:
    position: Dddd6/10/10 w borne_off=4+2 pool[4]=1
    moves: pass
    expect: { turn: black }
  every_piece_stops_on_26:
    position: Dd8/10/4D5 w borne_off=3+4 pool[2]=1
    expect: { actions: [move a3 c3] }
  the_water_washes_back_to_the_highest_empty_square:
    position: 10/5d4/5D4 w borne_off=4+4 pool[1]=1
    moves: move f1 g1
    expect: { board: { g1: none, g2: D } }
  a_piece_on_28_is_safe:
    position: 10/10/5D1d2 w borne_off=4+4 pool[2]=1
    expect: { actions: [move f1 d1] }
  a_piece_swapped_off_30_goes_to_26:
    position: 10/10/5D3d w borne_off=4+4 pool[4]=1
    moves: move f1 j1
    expect: { board: { f1: d, j1: D } }
  the_last_houses_need_the_exact_throw:
    position: d9/10/7DDD w borne_off=2+4 pool[2]=1
    expect: { actions: [bear_off i1] }
  a_five_bears_the_last_piece_off_from_26:
    position: d9/10/5D4 w borne_off=4+4 pool[5]=1
    moves: bear_off f1
    expect: { ending: all_off, winners: [white] }
