name: Territories
about: |
  An island is dealt from the seed. Part of the map sinks, always leaving the land in one piece, and the territories are
  shared out evenly. Each gets one die, and then each player has twice as many again scattered over them.

  On your turn, attack as often as you like, from a territory with two or more dice into an enemy's next to it. Both
  stacks are rolled. With the higher total you take the territory and move in all your dice but one, and its defenders are
  lost. Otherwise you lose all but one.

  When you end your turn you get a new die for each territory of your largest connected holding. They fall on your
  territories at random. A stack holds eight at most, and dice that find no room are lost. A player with no territory is
  out. The first to hold three quarters of the island wins. If nobody has after forty rounds, the most territories win.

  Choices: a tied roll goes to the defender. To make up for moving later, each seat starts with one more die than the one
  before it.

  Source: designed for Rulewright.
seats:
  names: [red, yellow, green, purple, orange, black]
  min: 2
  max: 6
options:
  rounds:
    about: The rounds after which the most territories win.
    default: 40
    range: 1..200
topology: { type: hex, shape: hexagonal, radius: 3 }
cell_names: { letters: q, numbers: r }
frame: shared
dice:
  die: { faces: 1..6 }
state:
  holder: { per: cell, type: seat }
  stack: { per: cell, range: 0..8 }
  dice_issued: { range: 0..100000, compared: false }
  dice_lost: { range: 0..100000, compared: false, tally: true }
  rounds_played: { range: 0..200 }
define:
  land: cells where holder[it] != none
  realm(seat): cells where holder[it] == seat
  largest_holding(seat): max(at in realm(seat), count(group(at, realm(seat))))
  holds_together(area): count(group(first(area), area)) == count(area)
  # The bot leaves these dice out, or it would end its turn before attacking.
  just_gained: if mover == me and last.action == end_turn then largest_holding(me) else 0
  total_of(number):
    - let total = 0
    - for: nth in 1..number
      do: total += roll(die)
    - return total
  add_die(at):
    - stack[at] += 1
    - dice_issued += 1
  scatter(seat, number):
    for: nth in 1..number
    do:
      - let at = pick(realm(seat) where stack[it] < 8)
      - if: at != none
        then: add_die(at)
setup:
  do:
    - let share = 30 / count(seats)
    - let island = cells
    - while: count(island) > share * count(seats)
      do: island -= pick(island where holds_together(island - it))
    - for: s in seats
      do:
        - for: nth in 1..share
          do:
            - let at = pick(island - land)
            - holder[at] = s
            - add_die(at)
        - scatter(s, 2 * share + s.index)
actions:
  attack:
    choose:
      from: realm(me) where stack[it] > 1
      to: neighbours(from) where holder[it] != none and holder[it] != me
    do:
      - let defender = holder[to]
      - let force = total_of(stack[from])
      - let resistance = total_of(stack[to])
      - if: force > resistance
        then:
          - emit(conquered, defender, force, resistance)
          - dice_lost += stack[to]
          - holder[to] = me
          - stack[to] = stack[from] - 1
        else:
          - emit(repelled, defender, force, resistance)
          - dice_lost += stack[from] - 1
      - stack[from] = 1
      - if: not any(realm(defender))
        then:
          - eliminate(defender)
          - emit(driven_out, defender)
      - again
    refuse: Attack from a territory of yours with two or more dice into an enemy's next to it.
    prompt: Attack a neighbour from one of your territories.
  end_turn:
    do:
      - let before = dice_issued
      - scatter(me, largest_holding(me))
      - emit(reinforced, count = dice_issued - before)
      - if: me == last(playing)
        then: rounds_played += 1
score: count(realm(me))
bot: 2 * largest_holding(me) + 2 * score + sum(stack, realm(me)) - just_gained - sum(stack, land - realm(me))
end:
  dominion:
    when: any(s in seats, 4 * count(realm(s)) >= 3 * count(land))
    win: highest score
    reason: Three quarters of the island is in one player's hands.
  last_round:
    when: rounds_played >= options.rounds
    win: highest score
    reason: The last round is over, and the territories are counted.
invariants:
  every_die_is_accounted_for: sum(stack, cells) + dice_lost == dice_issued
  only_land_has_dice: all(at in cells, (stack[at] > 0) == (at in land))
  the_island_is_whole: holds_together(land)
show:
  territories: { number: count(realm(me)) }
voice:
  start: 'An island rises from the sea, and {seats} land their dice on it.'
  roll: ''
  action.attack:
    - '{seat} marches from {from} on {to}.'
    - '{seat} throws the stack at {from} against {to}.'
  conquered: "{defender}'s garrison breaks, {force} to {resistance}, and {to} falls."
  repelled: '{defender} holds the line with {resistance} against {force}.'
  driven_out: '{defender} is driven into the sea.'
  action.end_turn: '{seat} makes camp, and {reinforced.count} fresh {reinforced.count|die arrives|dice arrive}.'
  end.dominion: '{winner} holds three quarters of the island and wins.'
  end.last_round: 'The campaign runs out, and {winner} {winner|holds|hold} the most land, {scores}.'
look:
  palette: paper
  fixed: true
  marks:
    sea: { cells: cells, fill: water }
  variables:
    stack: { as: dice, die: die }
examples:
  the_higher_total_moves_in:
    position: r holder[d4]=0 stack[d4]=3 holder[e4]=1 stack[e4]=2 holder[f4]=1 stack[f4]=1 dice_issued=6
    rolls: [2, 3, 4, 6, 2]
    moves: attack d4 e4
    expect: { turn: red, actions: [attack e4 f4, end_turn], variables: { dice_lost: 2 } }
  a_tie_goes_to_the_defender:
    position: r holder[d4]=0 stack[d4]=3 holder[e4]=1 stack[e4]=1 dice_issued=4
    rolls: [1, 2, 3, 6]
    moves: attack d4 e4
    expect: { actions: [end_turn], variables: { dice_lost: 2 } }
  only_the_largest_holding_brings_dice:
    position: r holder[b4]=0 stack[b4]=1 holder[c4]=0 stack[c4]=1 holder[d4]=1 stack[d4]=1 holder[e4]=0 stack[e4]=1 holder[f4]=1 stack[f4]=1 dice_issued=5
    moves: end_turn
    expect: { turn: yellow, variables: { dice_issued: 7 } }
  a_full_stack_takes_no_more:
    position: r holder[d4]=0 stack[d4]=8 holder[e4]=1 stack[e4]=1 dice_issued=9
    moves: end_turn
    expect: { variables: { dice_issued: 9 } }
  a_player_with_no_land_is_passed_over:
    position: r seats=3 holder[d4]=0 stack[d4]=2 holder[e4]=1 stack[e4]=1 holder[f4]=2 stack[f4]=1 dice_issued=4
    rolls: [6, 6, 1]
    moves: attack d4 e4; end_turn
    expect: { turn: green }
  three_quarters_win:
    position: r holder[c4]=0 stack[c4]=1 holder[d4]=0 stack[d4]=2 holder[e4]=1 stack[e4]=1 holder[f4]=1 stack[f4]=1 dice_issued=5
    rolls: [6, 6, 1]
    moves: attack d4 e4
    expect: { ending: dominion, scores: [3, 1] }
  an_even_deal_is_drawn_if_nobody_attacks:
    options: { rounds: 1 }
    moves: end_turn; end_turn
    expect: { ending: last_round, scores: [15, 15], winners: [] }
  later_seats_start_with_more_dice:
    about: Four seats have 7 territories and 21 dice each, and then 0, 1, 2 and 3 more.
    seats: 4
    expect: { variables: { dice_issued: 90 } }
