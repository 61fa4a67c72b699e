name: Pachisi
about: |
  South and North play East and West, with four pieces each. A piece runs from the centre down the middle of its own
  arm, anticlockwise round the rim and up the middle again, 84 steps in all, and must finish by the exact throw. The
  first team with all eight pieces home wins.

  Six cowries count the mouths up, except that one counts 10 and none 25. A 6, 10 or 25 is a grace. A seat's very first
  piece may start with any throw, and every later entry needs a grace. Partners may share a square. Landing on enemies
  sends them all back to the centre, but a castle that holds an enemy is closed. A grace or a capture earns another throw.

  Choices: the cowries are fair, and play goes South, East, North, West. An entering piece moves the whole throw. A grace
  with a capture earns only one throw. A player may decline to move, and a grace still earns its throw. No capture is
  needed before finishing, and a seat that has finished is skipped. Since no throw is worth 1, a grace takes a piece
  home from the last square. Two people play by taking a team's two seats each.

  Sources: Moddable-Games/moddable-rules, games/pachisi, and Ludii's Pachisi.
endless: true
seats:
  names: [south, east, north, west]
  teams: [[south, north], [east, west]]
  order: anticlockwise
topology: { type: grid, rows: 19, cols: 19, layout: cross }
regions:
  castles:
    cells: [j1, k4, p9, s10, p11, k16, j19, i16, d11, a10, d9, i4]
    absolute: true
routes:
  # Pieces wait on the first cell and rest on the last.
  lane:
    [
      j9,
      j8,
      j7,
      j6,
      j5,
      j4,
      j3,
      j2,
      j1,
      k1,
      k2,
      k3,
      k4,
      k5,
      k6,
      k7,
      k8,
      l9,
      m9,
      n9,
      o9,
      p9,
      q9,
      r9,
      s9,
      s10,
      s11,
      r11,
      q11,
      p11,
      o11,
      n11,
      m11,
      l11,
      k12,
      k13,
      k14,
      k15,
      k16,
      k17,
      k18,
      k19,
      j19,
      i19,
      i18,
      i17,
      i16,
      i15,
      i14,
      i13,
      i12,
      h11,
      g11,
      f11,
      e11,
      d11,
      c11,
      b11,
      a11,
      a10,
      a9,
      b9,
      c9,
      d9,
      e9,
      f9,
      g9,
      h9,
      i8,
      i7,
      i6,
      i5,
      i4,
      i3,
      i2,
      i1,
      j1,
      j2,
      j3,
      j4,
      j5,
      j6,
      j7,
      j8,
      j10,
    ]
dice:
  cowries: { faces: [25, 10, 2, 3, 4, 5, 6], weights: [1, 6, 15, 20, 15, 6, 1] }
use:
  throws: { die: cowries, highest: 25, optional: true }
  race:
    steps: 83
    route: lane[step]
    each: 4
    allowed: (step > 0 or throw in graces or not has_started[me]) and (to not in castles or rivals_on(to) == 0)
    overshoot: step == 83 and any(throws and graces)
    earns_roll: hit or throw in graces
state:
  has_started: { per: seat, type: boolean }
define:
  graces: [6, 10, 25]
on:
  advanced: has_started[seat] = true
  keep_the_grace:
    event: unplayed
    if: value in graces
    do:
      - pool[value] = 0
      - again
  pass_over_the_finished:
    event: turn_start
    if: is_home(seat)
    do: skip
score: sum(s in team, counters[s][home])
bot: lead - 10 * counters[me][0] - 6 * counters[me][83]
voice:
  start: '{seats} unfold the cloth, and {seat} shakes the cowries.'
  action.roll:
    - '{seat} scatters the cowries for {roll.value}.'
    - 'The shells come to rest on {roll.value} for {seat}.'
  action.enter: '{seat} sends a piece out from the centre to {to}.'
  action.move:
    - '{seat} moves a piece along the cloth from {from} to {to}.'
    - '{seat} counts from {from} round to {to}.'
  action.bear_off: '{seat} comes up from {from} and lays a piece on its side in the centre.'
  action.pass: '{seat} leaves the pieces where they stand, and the {unplayed.value} goes unused.'
  unplayed: 'The {value} goes unused.'
  sent_back: "{owner}'s {count|piece is|pieces are} cut down on {at} and carried back to the centre."
  end.all_home: '{winner} have all eight pieces home and win.'
look:
  palette: clay
  seats: [yellow, red, black, green]
  marks:
    cloth: { cells: cells, fill: ivory }
    centre: { cells: [i9, j9, k9, i10, j10, k10, i11, j11, k11], fill: gold }
    home_files: { cells: [j2, j3, j4, j5, j6, j7, j8], each_seat: true, fill: seat }
    castles: { cells: castles, art: saltire, fill: ivory }
  dice:
    cowries: { lots: 6, art: [shell, shell-up], up: { 10: 1, 25: 0 } }
  variables:
    counters: { as: stack, route: lane }
    pool: pool
    has_started: none
examples:
  the_first_piece_starts_with_any_throw_or_declines:
    rolls: [3]
    moves: roll
    expect: { actions: [enter j6, pass] }
  east_plays_next_along_its_own_arm:
    rolls: [3, 2]
    moves: roll; enter j6; roll
    expect: { turn: east, actions: [enter m10, pass] }
  a_later_piece_needs_a_grace:
    rolls: [6, 4]
    moves: roll; enter j3; roll
    expect: { turn: south, actions: [move j3 k2, pass] }
  a_grace_enters_by_its_whole_value:
    rolls: [6, 25]
    moves: roll; enter j3; roll
    expect: { actions: [enter s10, move j3 n11, pass] }
  a_declined_grace_still_earns_its_throw:
    rolls: [10]
    moves: roll; pass
    expect: { turn: south, actions: [roll] }
  a_capture_with_a_grace_earns_one_throw:
    position: s counters[0][0]=4 counters[1][61]=2 counters[1][0]=2 counters[2][0]=4 counters[3][27]=1 counters[3][0]=3 pool[10]=1
    rolls: [2]
    moves: enter k2; roll; move k2 k4
    expect: { turn: east }
  a_capture_sends_every_enemy_back_and_earns_a_throw:
    position: s counters[0][8]=1 counters[0][0]=3 counters[1][61]=2 counters[1][0]=2 counters[2][0]=4 counters[3][27]=1 counters[3][0]=3 has_started=1+1+0+1 pool[2]=1
    moves: move j1 k2
    expect:
      position: s roll_again=true counters[0][0]=3 counters[0][10]=1 counters[1][0]=4 counters[2][0]=4 counters[3][0]=4 has_started=true+true+false+true
  a_castle_with_an_enemy_is_closed:
    position: s counters[0][10]=4 counters[1][63]=4 counters[2][0]=4 counters[3][0]=4 pool[2]=1
    expect: { actions: [pass] }
  a_piece_remembers_which_way_it_is_going:
    position: s counters[0][4]=2 counters[0][80]=2 counters[1][0]=4 counters[2][0]=4 counters[3][0]=4 pool[4]=1
    expect: { actions: [move j5 j1, bear_off j5, pass] }
  finishing_needs_the_exact_throw:
    position: s counters[0][82]=2 counters[0][83]=2 counters[1][0]=4 counters[2][0]=4 counters[3][0]=4 pool[3]=1
    expect: { actions: [pass] }
  a_finished_seat_is_skipped:
    position: s counters[0][0]=4 counters[1][84]=4 counters[2][0]=4 counters[3][0]=4 pool[2]=1
    moves: pass
    expect: { turn: north }
  a_grace_finishes_from_the_last_square_with_no_capture_made:
    position: s counters[0][83]=1 counters[0][84]=3 counters[1][0]=4 counters[2][84]=4 counters[3][0]=4 pool[10]=1
    moves: bear_off j8
    expect: { ending: all_home, winners: [south, north] }
