name: Nyout
about: |
  The Korean race, also called yut. Horses run once round a ring of twenty stations, from n2 to n1 and off. A move that
  starts on n6 or n11 may take the short cut through the centre. A move through the centre goes straight on, and one that
  starts there may leave by n23 or n29.

  Four sticks count the flat faces up, and none counts 5. Keep throwing after each 4 or 5, and then spend the throws in
  any order, each as one move. Horses of one side that meet are stacked and move as one. Landing on enemies sends them
  all back to the start and earns another throw. The first side with all its horses off wins.

  Two players have four horses each, and three have three each. Four play as two teams.

  Choices: the sticks are fair, moving is compulsory and there is no backward throw. A stack of any size can be taken,
  and the throw that this earns is made at once. A horse must go past n1 to leave, with any surplus. Partners share four
  horses and take turns at moving them.

  Sources: Ludii's Nyout, and Moddable-Games/moddable-rules, games/nyout.
seats:
  names: [red, blue, yellow, green]
  counts: [2, 3, 4]
  teams: if count(seats) == 4 then me.index % 2 else me.index
topology: { type: graph, structure: perimeter-cross }
frame: shared
routes:
  # The ring, and then the stations that only the short cuts pass.
  stations:
    [
      n2,
      n3,
      n4,
      n5,
      n6,
      n7,
      n8,
      n9,
      n10,
      n11,
      n12,
      n13,
      n14,
      n15,
      n16,
      n17,
      n18,
      n19,
      n20,
      n1,
      n24,
      n25,
      n26,
      n27,
      n21,
      n29,
      n28,
      n23,
      n22,
    ]
  ring: [n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14, n15, n16, n17, n18, n19, n20, n1]
  across: [n6, n24, n25, n21, n29, n28, n16, n17, n18, n19, n20, n1]
  homeward: [n11, n26, n27, n21, n23, n22, n1]
dice:
  sticks: { faces: 1..5, weights: [4, 6, 4, 1, 1] }
use:
  throws: { die: sticks, highest: 5, again_on: [4, 5] }
  race:
    steps: 29
    route: stations[step - 1]
    each: if me != first(team) then 0 else if count(seats) == 3 then 3 else 4
    runner: first(team)
    leads: if step == 0 then set(throw) else branch(ring, step, throw) or branch(across, step, throw) or branch(homeward, step, throw)
    stacks: true
    earns_roll: hit
define:
  left_along(way, at): count(way) - first(0..count(way) - 1 where way[it] == at)
  to_go(at): if at in homeward then left_along(homeward, at) else if at in across then left_along(across, at) else left_along(ring, at)
  progress(seat): 24 * counters[seat][home] + sum(step in held_by(seat) where it > 0, counters[seat][step] * (21 - to_go(stations[step - 1])))
score: counters[first(team)][home]
bot: lead
voice:
  start: '{seats} spread the mat, and {seat} takes up the four sticks.'
  action.roll:
    - '{seat} tosses the sticks for {roll.value}.'
    - 'The sticks fall on the mat and give {seat} {a roll.value}.'
  action.enter: '{seat} leads a horse out to {to}.'
  action.move:
    - '{seat} rides from {from} to {to}.'
    - '{seat} gallops on from {from} and reins in at {to}.'
  action.bear_off: '{seat} rides from {from} past the last station and home.'
  sent_back: "{owner}'s {count|horse is|horses are} caught at {at} and sent back to the stable."
  end.all_home: 'The last horse is home, and {winner} {winner|wins|win}.'
look:
  palette: paper
  fixed: true
  shape: hole
  marks:
    turnings: { cells: [n6, n11, n16, n21], fill: gold, art: ring, colour: brown }
    gate: { cells: [n1], fill: red, art: house, size: 0.6 }
  dice:
    sticks: { lots: 4, art: [stick, stick-up], up: { 5: 0 } }
  variables:
    counters: { as: stack, route: stations, first: 1 }
    pool: pool
examples:
  fours_and_fives_are_thrown_again_and_spent_in_any_order:
    rolls: [4, 5, 1]
    moves: roll; roll; roll
    expect: { actions: [enter n2, enter n5, enter n6] }
  a_move_from_a_corner_may_take_the_short_cut:
    rolls: [5, 3]
    moves: roll; roll; enter n6
    expect: { actions: [enter n4, move n6 n9, move n6 n21] }
  a_move_past_a_corner_keeps_to_the_ring:
    position: r counters[0][4]=1 counters[0][30]=3 counters[1][0]=4 pool[3]=1
    expect: { actions: [move n5 n8] }
  a_move_through_the_centre_goes_straight_on:
    position: r counters[0][22]=1 counters[0][24]=1 counters[0][30]=2 counters[1][0]=4 pool[2]=1
    expect: { actions: [move n25 n29, move n27 n23] }
  a_move_from_the_centre_has_two_ways:
    position: r counters[0][25]=1 counters[0][30]=3 counters[1][0]=4 pool[4]=1
    expect: { actions: [move n21 n17, bear_off n21] }
  horses_that_meet_move_as_one:
    position: r counters[0][2]=1 counters[0][0]=1 counters[0][30]=2 counters[1][0]=4 pool[2]=1 pool[1]=2
    moves: enter n3; move n3 n4
    expect: { actions: [move n4 n5] }
  one_horse_takes_a_stack_and_throws_at_once:
    position: r counters[0][0]=4 counters[1][2]=3 counters[1][0]=1 pool[2]=1 pool[3]=1
    moves: enter n3
    expect: { turn: red, actions: [roll] }
  the_earned_throw_joins_the_unspent_ones:
    position: r counters[0][0]=1 counters[0][30]=3 counters[1][2]=3 counters[1][0]=1 pool[2]=1 pool[3]=1
    rolls: [4, 1]
    moves: enter n3; roll; roll
    expect: { actions: [move n3 n4, move n3 n6, move n3 n7] }
  reaching_the_last_station_is_not_enough:
    position: r counters[0][19]=4 counters[1][0]=4 pool[1]=1
    moves: move n20 n1
    expect: { over: false }
  any_surplus_leaves:
    position: r counters[0][20]=4 counters[1][0]=4 pool[5]=1
    moves: bear_off n1
    expect: { ending: all_home, winners: [red] }
  partners_share_their_horses:
    position: y seats=4 counters[0][20]=4 counters[1][0]=4 pool[1]=1
    moves: bear_off n1
    expect: { winners: [red, yellow] }
