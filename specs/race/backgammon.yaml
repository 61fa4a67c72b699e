name: Backgammon
about: |
  Each side races fifteen checkers round 24 points. Points are numbered as White sees them, so White runs from 24 down
  to 1 and Black from 1 up to 24. To open, each rolls one die until they differ, and the higher plays both.

  A turn rolls two dice and plays each as one move, or four moves on a double. A point with two or more enemy checkers
  is closed, and landing on a lone one sends it to the bar. Checkers on the bar must enter before any other moves. As
  many dice as possible must be played, and if either can be played but not both, the higher.

  With every checker on its last six points a side may bear off. A die that is larger than needed bears off only from
  the furthest point held. The first to bear off all fifteen wins 1 point. It is a gammon, worth 2, if the loser has
  borne off none, and a backgammon, worth 3, if the loser also has a checker on the bar or the winner's last six points.

  With the cube, a player about to roll may offer to double the stake. The other drops and loses the stake as it stands,
  or takes and alone may double next.

  Choices: one game is played, and the cube stops at 64. There are no beavers or automatic doubles.

  A position lists the points from 1, with Black's checkers negative, then `|` and the bars, `|` and the checkers borne off,
  and the side to move. Dice in hand follow, as in `pool[6]=1 pool[2]=1`.

  Source: movement is that of OpenSpiel's backgammon (commit 112b7770), whose counts GNU Backgammon 1.07.001 confirms.
seats: [white, black]
options:
  cube:
    about: Whether the doubling cube is used.
    default: false
topology: { type: track, positions: 26 }
cell_names: { '0': black-bar, '25': white-bar }
frame: mirror
routes:
  lane: [white-bar, 24, 23, 22, 21, 20, 19, 18, 17, 16, 15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1]
dice:
  die: { faces: 1..6 }
use:
  throws:
    die: die
    dice: 2
    doubles: 2
  race:
    steps: 24
    route: lane[step]
    each: 15
    placed: if step == 1 then 2 else if step == 17 then 3 else if step in [12, 19] then 5 else 0
    allowed: (step == 0 or own_on(0) == 0) and (if goal == home then rearmost(me) > 18 else rivals_on(to) < 2)
    overshoot: step == rearmost(me)
state:
  stake: { range: 1..64 }
  cube_owner: { type: seat }
  is_doubled: { type: boolean }
  points: { per: seat, range: -192..192, tally: true }
define:
  rearmost(seat): first(held_by(seat))
  blots(seat): count(1..18 where counters[seat][it] == 1)
  is_gammoned(seat): is_home(rival(seat)) and counters[seat][home] == 0
  settle(winner, times):
    - points[winner] = stake * times
    - points[rival(winner)] = -stake * times
setup:
  do:
    - let whites = 0
    - let blacks = 0
    - while: whites == blacks
      do:
        - whites = roll(die)
        - blacks = roll(die)
    - pool[whites] = 1
    - pool[blacks] = 1
    - turn_to(if whites > blacks then white else black)
actions:
  # Leaving the fewest pips unspent plays both dice when it can, and else the higher.
  enter:
    prefer: -unspent
  move:
    prefer: -unspent
    refuse: A checker moves by the number on a die, to a point that holds at most one rival checker.
  bear_off:
    prefer: -unspent
    refuse: A checker is borne off by the number on a die, once all of yours are on your last six points.
  double:
    if: options.cube and must_roll and cube_owner != rival and stake < 64
    do: is_doubled = true
    refuse: You can double only before you roll, with the cube in the middle or on your side.
  take:
    if: is_doubled
    priority: 1
    do:
      - is_doubled = false
      - stake = stake * 2
      - cube_owner = me
    refuse:
      choose: No double has been offered.
      priority: Take the double or drop it.
  drop:
    if: is_doubled
    priority: 1
    do: finish(dropped)
    refuse: No double has been offered.
score: points[me]
payoff: score
bot: 200 * points[me] + lead + 8 * counters[me][home] - 4 * blots(me)
end:
  dropped:
    do: settle(rival, 1)
    win: highest score
    reason: The double is refused.
  backgammon:
    when: any(s in seats, is_gammoned(s) and rearmost(s) <= 6)
    do: settle(first(seats where is_home(it)), 3)
    win: highest score
    reason: It is a backgammon, for three times the stake.
  gammon:
    when: any(s in seats, is_gammoned(s))
    do: settle(first(seats where is_home(it)), 2)
    win: highest score
    reason: It is a gammon, for twice the stake.
  all_home:
    do: settle(first(seats where is_home(it)), 1)
    reason: All fifteen checkers are borne off.
notation:
  order: [board_points, bars, trays, turn]
  fields:
    board_points:
      counts: 1..24
      plus: counters[white][25 - it]
      minus: counters[black][it]
    bars:
      after: '|'
      counts: 0..1
      plus: counters[seats[it]][0]
    trays:
      after: '|'
      counts: 0..1
      plus: counters[seats[it]][home]
voice:
  start: '{seats} each toss one die, and {seat} opens with the pair.'
  action.roll:
    - '{seat} shakes the cup and rolls {roll.value}.'
    - 'The dice clatter to {roll.value} for {seat}.'
  roll: ''
  action.enter: '{seat} comes in from the bar on {to}.'
  action.move:
    - '{seat} slides a checker from {from} to {to}.'
    - '{seat} runs from {from} to {to}.'
  action.bear_off: '{seat} lifts a checker off {from} and drops it in the tray.'
  sent_back: "{owner}'s blot on {at} is hit and goes to the bar."
  unplayed: '{seat} has no way to play the {value}.'
  action.double: '{seat} turns the cube and pushes it across the board.'
  action.take: '{seat} takes, and the stake is now {stake}.'
  action.drop: '{seat} looks at the cube and drops.'
  end.all_home: '{winner} bears off the last checker and wins {points[winner]}.'
  end.gammon: '{winner} is off before {loser} has begun, a gammon worth {points[winner]}.'
  end.backgammon: '{winner} is off with {loser} still stranded at the back, a backgammon worth {points[winner]}.'
look:
  shape: spike
  layout: |
    13 14 15 16 17 18 white-bar 19 20 21 22 23 24
    12 11 10  9  8  7 black-bar  6  5  4  3  2  1
  marks:
    bar: { cells: [white-bar, black-bar], shape: tile, fill: brown }
  variables:
    counters: { as: stack, route: lane }
    pool: pool
    is_doubled: { label: Double offered }
    points: none
examples:
  the_higher_die_opens_and_a_tie_is_rolled_again:
    rolls: [4, 4, 1, 3]
    expect: { turn: black, legal: [move 17 20, move 19 20], illegal: [roll, move 8 5] }
  a_double_gives_four_moves:
    rolls: [3, 1, 6, 6]
    moves: move 8 5; move 6 5; roll; move 1 7; move 1 7; move 12 18
    expect: { turn: black, actions: [move 12 18, move 17 23] }
  both_dice_must_be_played:
    about: With 6-2, playing 8/6 would strand the 6.
    position: 0 0 0 -3 0 13 0 1 0 0 0 0 0 0 0 -3 0 -3 -3 -3 0 0 0 1 | 0 0 | 0 0 w pool[6]=1 pool[2]=1
    expect: { actions: [move 8 2, move 24 22] }
  the_higher_die_is_played_when_only_one_can_be:
    position: 14 0 0 0 0 0 0 0 0 0 0 0 -15 0 0 0 0 0 0 0 0 0 0 1 | 0 0 | 0 0 w pool[6]=1 pool[5]=1
    expect: { actions: [move 24 18] }
  a_hit_blot_must_enter_first:
    position: 0 0 0 0 -1 0 0 15 0 0 0 -14 0 0 0 0 0 0 0 0 0 0 0 0 | 0 0 | 0 0 w pool[3]=1
    rolls: [2, 4]
    moves: move 8 5; roll
    expect: { actions: [enter 2, enter 4] }
  a_closed_point_leaves_no_move:
    position: 0 0 0 0 0 14 0 0 0 0 0 0 0 0 0 0 0 0 -15 0 0 0 0 0 | 1 0 | 0 0 w pool[6]=4
    moves: pass
    expect: { turn: black, actions: [roll] }
  a_large_die_bears_off_from_the_furthest_point:
    position: 0 14 0 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 -15 0 0 0 0 0 | 0 0 | 0 0 w pool[6]=1
    expect: { actions: [bear_off 4] }
  a_single_game:
    position: 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 -14 0 0 0 0 0 | 0 0 | 14 1 w pool[1]=1
    moves: bear_off 1
    expect: { ending: all_home, scores: [1, -1] }
  a_gammon_doubles_the_cube:
    options: { cube: true }
    position: 1 0 0 0 0 0 -15 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 | 0 0 | 14 0 w pool[1]=1 stake=2 cube_owner=1
    moves: bear_off 1
    expect: { ending: gammon, scores: [4, -4] }
  a_backgammon:
    position: 1 0 0 0 0 -15 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 | 0 0 | 14 0 w pool[1]=1
    moves: bear_off 1
    expect: { ending: backgammon, scores: [3, -3] }
  there_is_no_cube_by_default:
    rolls: [3, 1]
    moves: move 8 5; move 6 5
    expect: { actions: [roll] }
  the_taker_owns_the_cube:
    options: { cube: true }
    rolls: [3, 1]
    moves: move 8 5; move 6 5; double; take
    expect: { turn: black, actions: [roll], variables: { stake: 2, cube_owner: 0 } }
  dropping_loses_the_stake:
    options: { cube: true }
    rolls: [3, 1]
    moves: move 8 5; move 6 5; double; drop
    expect: { ending: dropped, scores: [-1, 1] }
