name: Chaupar
about: |
  Pachisi's board, routes and teams, with no castles, graces or extra throws. Three long dice each show 1, 2, 5 or 6, and are
  played one at a time in any order. Pieces of one seat that meet on a step fuse into a group, which moves as one.
  Landing on enemies sends them back to the centre, unless one of their groups there is larger than the mover.

  A seat must make a capture before it can turn for home, and finishing needs the exact throw. North may not finish a
  piece until South has finished all four, nor West until East has. A seat that has finished moves its partner's pieces.

  Choices: each seat starts on its steps 6, 7, 23 and 24. A group never splits until it is captured, and partners do not
  fuse. A move onto a larger group is illegal. Captured pieces enter singly with any die. Every die's landing square can
  capture or fuse. Until a seat's pieces have captured, its step 76 is followed by step 9. While a die can be played one
  must be, and the rest are lost.

  Sources: Moddable-Games/moddable-rules, games/chaupar, and Ludii's Chaupar.
extends: pachisi
regions:
  castles: null
dice:
  cowries: null
  long_die: { faces: [1, 2, 5, 6] }
use:
  throws: { die: long_die, highest: 6, dice: 3, optional: false }
  race:
    placed: if step in [6, 7, 23, 24] then 1 else 0
    runner: colour
    stacks: true
    leads: if step <= 76 and step + throw > 76 and not has_captured[colour] then step + throw - 68 else step + throw
    allowed: if goal == home then may_finish else tallest_rival_on(to) <= (if step == 0 then 1 else own_on(step))
    overshoot: false
    earns_roll: false
state:
  has_started: null
  has_captured: { per: seat, type: boolean }
define:
  graces: null
  colour: if is_home(me) then first(partners) else me
  may_finish: colour == first(team) or is_home(first(team))
on:
  advanced: null
  keep_the_grace: null
  pass_over_the_finished: null
  sent_back: has_captured[colour] = true
bot: lead + 60 * count(team where has_captured[it])
voice:
  start: '{seats} unfold the cloth, and {seat} rubs the long dice between the palms.'
  action.roll:
    - '{seat} rolls the long dice for {roll.value}.'
    - 'The long dice stop on {roll.value} for {seat}.'
  action.pass: '{seat} has no die that can be played.'
look:
  palette: sand
  marks:
    castles: null
  dice:
    cowries: null
  variables:
    has_started: null
examples:
  the_three_dice_are_played_in_any_order:
    rolls: [1, 1, 5]
    moves: roll
    expect:
      actions:
        [move j3 j2, move j3 k3, move j2 j1, move j2 k4, move r9 s9, move r9 q11, move s9 s10, move s9 p11]
  pieces_that_meet_fuse_and_never_split:
    rolls: [1, 2, 2]
    moves: roll; move j3 j2; move j2 k1
    expect: { actions: [move k1 k3, move r9 s10, move s9 s11] }
  partners_share_a_square_without_fusing:
    position: s counters[0][9]=4 counters[1][0]=4 counters[2][44]=4 counters[3][0]=4 pool[1]=2
    moves: move k1 k2; move k2 k3
    expect:
      position: e counters[0][11]=4 counters[1][0]=4 counters[2][44]=4 counters[3][0]=4
  a_larger_group_cannot_be_landed_on:
    position: s counters[0][9]=1 counters[0][84]=3 counters[1][61]=2 counters[1][0]=2 counters[2][0]=4 counters[3][0]=4 pool[1]=1 pool[2]=1
    expect: { actions: [move k1 k3] }
  any_die_captures_an_equal_group_whose_pieces_enter_singly:
    position: s counters[0][9]=4 counters[1][61]=4 counters[2][0]=4 counters[3][0]=4 pool[1]=2
    rolls: [2, 5, 5]
    moves: move k1 k2; move k2 k3; roll; enter m10
    expect: { actions: [enter p10, move m10 r10], variables: { has_captured: [true, false, false, false] } }
  without_a_capture_a_piece_goes_round_again:
    position: s counters[0][75]=4 counters[1][0]=4 counters[2][0]=4 counters[3][0]=4 pool[2]=1
    expect: { actions: [move i1 k1] }
  after_a_capture_it_turns_for_home:
    position: s counters[0][75]=4 counters[1][0]=4 counters[2][0]=4 counters[3][0]=4 has_captured[0]=true pool[2]=1
    expect: { actions: [move i1 j2] }
  two_groups_on_one_square_are_told_apart_by_their_steps:
    position: s counters[0][8]=1 counters[0][76]=3 counters[1][0]=4 counters[2][0]=4 counters[3][0]=4 pool[1]=1
    expect: { actions: [move j1 k1 8, move j1 k1 76] }
  north_waits_for_south_and_loses_the_dice:
    position: n counters[0][0]=4 counters[1][0]=4 counters[2][83]=4 counters[3][0]=4 has_captured[2]=true pool[1]=3
    moves: pass
    expect: { turn: west }
  a_finished_seat_brings_its_partner_home:
    position: s counters[0][84]=4 counters[1][0]=4 counters[2][82]=4 counters[3][0]=4 has_captured=1+0+1+0 pool[2]=1 pool[5]=1
    moves: bear_off j13
    expect: { ending: all_home, winners: [south, north] }
