name: The Royal Game of Ur
about: |
  Each side races seven pieces along fourteen squares, of which the middle eight are shared. A turn throws four
  two-sided dice and advances one piece by the number of marked tips, from 0 to 4. A waiting piece enters on the square
  of that number, and a piece leaves only by the exact throw.

  A piece may not land on its own side, or on an enemy that stands on the central rosette. Any other enemy that it lands
  on goes back to the start. Landing on a rosette earns another throw. The first side to bring all seven off wins.

  Choices: White starts, and the dice are fair. Moving is compulsory, and a throw with no move ends the turn.

  Source: Irving Finkel's basic rules, as given in Moddable-Games/moddable-rules, games/royal-ur.
seats: [white, black]
topology: { type: grid, rows: 3, cols: 8, holes: [e1, f1, e3, f3] }
regions:
  rosettes: { cells: [a1, a3, d2, g1, g3], absolute: true }
routes:
  lane: [d1, c1, b1, a1, a2, b2, c2, d2, e2, f2, g2, h2, h1, g1]
dice:
  pyramids: { faces: 0..4, weights: [1, 4, 6, 4, 1] }
use:
  throws: { die: pyramids, highest: 4 }
  race:
    steps: 14
    route: lane[step - 1]
    each: 7
    allowed: goal == home or (own_on(goal) == 0 and (to != d2 or rivals_on(to) == 0))
    earns_roll: to in rosettes
score: counters[me][home]
bot: lead + 4 * counters[me][home] + 5 * counters[me][8] + (if roll_again then 2 else 0)
invariants:
  one_piece_to_a_square: all(s in seats, all(step in course, counters[s][step] <= 1))
voice:
  start: '{seats} lay out the inlaid board, and {seat} gathers the four pyramids.'
  action.roll:
    - '{seat} casts the pyramids for {roll.value}.'
    - 'The pyramids settle on {roll.value} for {seat}.'
  action.enter: '{seat} sets a new piece on {to}.'
  action.move:
    - '{seat} walks a piece from {from} to {to}.'
    - '{seat} counts off the squares from {from} to {to}.'
  action.bear_off: '{seat} brings a piece safely off from {from}.'
  sent_back: "{owner}'s piece is knocked off {at} and must begin again."
  unplayed: 'No piece can go {value}, and {seat} hands over the dice.'
  end.all_home: '{winner} brings the seventh piece home and wins, {scores}.'
look:
  palette: sand
  fixed: true
  marks:
    rosettes: { cells: rosettes, art: rosette, colour: red, fill: ivory }
    stars: { cells: [b1, b3, d1, d3, g2], art: star, colour: brown, size: 0.45 }
    lapis: { cells: [c1, c3, b2, e2, h2], fill: blue }
  dice:
    pyramids: { lots: 4, art: [pyramid, pyramid-up] }
  variables:
    counters: { as: stack, route: lane, first: 1 }
    pool: pool
examples:
  white_starts_and_enters_on_the_throw:
    rolls: [3]
    moves: roll
    expect: { turn: white, actions: [enter b1] }
  black_runs_along_the_far_side:
    rolls: [0, 2]
    moves: roll; roll
    expect: { turn: black, actions: [enter c3] }
  five_throws_are_possible:
    expect: { perft: [5] }
  a_rosette_earns_another_throw:
    rolls: [4, 4]
    moves: roll; enter a1; roll; move a1 d2
    expect: { turn: white, actions: [roll] }
  the_central_rosette_is_safe_and_a_throw_with_no_move_ends_the_turn:
    position: w counters[0][6]=1 counters[0][15]=6 counters[1][8]=1 counters[1][0]=6
    rolls: [2]
    moves: roll
    expect: { turn: black, actions: [roll] }
  a_blocked_throw_is_passed:
    position: w counters[0][14]=1 counters[0][15]=6 counters[1][0]=7 pool[2]=1
    moves: pass
    expect: { turn: black }
  an_enemy_goes_back_to_the_start:
    position: w counters[0][6]=1 counters[0][15]=6 counters[1][7]=1 counters[1][0]=6 pool[1]=1
    rolls: [1]
    moves: move b2 c2; roll
    expect: { actions: [enter d3] }
  a_piece_may_not_land_on_its_own_side:
    position: w counters[0][2]=1 counters[0][0]=6 counters[1][0]=7 pool[2]=1
    expect: { actions: [move c1 a1] }
  the_seventh_piece_off_wins:
    position: w counters[0][13]=1 counters[0][15]=6 counters[1][0]=7 pool[2]=1
    moves: bear_off h1
    expect: { ending: all_home, winners: [white], scores: [7, 0] }
