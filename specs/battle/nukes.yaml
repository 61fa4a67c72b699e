name: Nukes
about: |
  A war game for two by Moddable Games, on 37 hexagons of field, forest, mountain, water and desert. Each player
  starts with 4 units on their city and 1 isotope, and holds 20 of the other's units as hostages. A stack is up to 9
  units of one player, and one of 4 or more is a base. A hub is your stack of 3 or more, or your city.

  A turn starts with `release`, once to three times. Each returns a hostage to a different stack of its owner. A tenth
  unit is a meltdown, which destroys the stack and leaves a biohazard, where nothing lands again. Then make up to one
  move for each hostage, with 3 units at most in all, and `pass` to stop early. Units on a cell that has received a
  move stay put. `move from to n` takes n units:
  1. Infantry walks through empty cells and hubs of the terrain that it started on, and takes a last step onto any.
     It passes water and desert only as hubs. Your city matches every terrain.
  2. Artillery goes straight over one or more consecutive stacks, yours or enemy ones of 1 or 2, and lands right
     behind any of them. On a hub it may stop or turn. It cannot attack from a forest.
  3. Airborne flies to a cell two away, over one that holds no enemy stack of 1 or 2, and may fly on from a hub. It
     crosses or lands on a mountain only at your base.

  An attack must beat the defence. It counts the movers, your other units next to the target, and each of your bases
  passed. The defence counts the units on the target and each of their bases next to it. The defenders are destroyed,
  but for each point of the margin you may `spare` one as a hostage, by giving up a unit on or next to the target.
  After a move that joins a stack and makes it a base, you may `enrich` one of its units into an isotope.

  `nuke from to n` is a move that spends a unit of a base and n isotopes. It travels as artillery, over enemy stacks
  of 1 only, to a cell that is not next to the base, empty water or a biohazard. Against a stack, 1 + n and the bases
  passed must beat the defence. The target becomes a biohazard, and all units on and next to it are destroyed.

  When a turn ends, terrain destroys stacks of 1 on desert, of 1 or 2 on water and of 3 on mountains. You win at once by
  making the enemy city a biohazard or by having 4 units on it. You lose on having no unit on the board, or no hostage
  when your turn starts.

  Choices: the map is the published standard one, which is lopsided. A city is no hub while the enemy is on it, the
  enemy's city is never one, and a city counts as a base only with 4 units. Infantry that leaves a city takes the
  terrain of the first cell that it enters. Artillery may stop on a hub next to its start, and may cross your empty
  city. A route enters no cell twice, except overhead, and is judged on the board before the move. The one that passes
  most bases is taken, and airborne passes those that it flies over too. A nuke may leave 3 units behind, may start
  in a forest, and may not target your own city. Terrain hits both sides after every turn. If both lose their last
  units together the game is drawn, unless a city was destroyed. The game for three is left out, since no map for it
  was found.

  Source: rulebook 0.9.7 and its reference card (moddable-rules, games/nukes). Its table of strengths was not
  available, so the terms for the movers and for the units on the target are inferred from its example of a nuke.
seats: [red, blue]
topology: { type: hex, shape: hexagonal, radius: 3 }
frame: rotate
regions:
  city: ['-3,0']
  forest: { absolute: true, cells: ['0,-2', '0,-1', '1,-1', '-2,1', '1,1', '-2,2', '-3,3', '-2,3'] }
  mountain: { absolute: true, cells: ['1,-2', '-2,0', '0,0'] }
  water: { absolute: true, cells: ['1,-3', '2,-3', '2,-2', '3,-2', '-2,-1', '-3,1', '-3,2', '-1,2'] }
  desert: { absolute: true, cells: ['3,-3', '-1,0', '2,0', '1,2'] }
pieces:
  stack: { symbol: S }
  crater: { symbol: X, neutral: true }
state:
  units: { per: piece, range: 0..9 }
  hostages: { per: seat, range: 0..25, initial: 20 }
  isotopes: { per: seat, range: 0..25, initial: 1 }
  released: { type: set of cell, lasts: turn }
  arrived: { type: set of cell, lasts: turn }
  moves_made: { range: 0..3, lasts: turn }
  units_moved: { range: 0..3, lasts: turn }
  # What the last move still offers: defenders to spare round its target, or an isotope there.
  target: { type: cell, lasts: turn }
  captives: { range: 0..9, lasts: turn }
  may_enrich: { type: boolean, lasts: turn }
setup:
  do:
    for: s in seats
    do: reinforce(first(city(s)), 4, s)
define:
  biohazard: pieces(crater)
  cities: city or city(rival)
  hubs: ((friend where it.units >= 3) or (city - enemy)) - city(rival)
  bases(seat): pieces(seat) where it.units >= 4
  terrain(c): >-
    if c in cities then 0 else if c in forest then 1 else if c in mountain then 2
    else if c in water then 3 else if c in desert then 4 else 5

  # Each way of travelling gives 0 if no route leads to the goal, and otherwise 1 more than the most bases passed.
  arrival(start, route): 1 + count((route - start) and bases(me))
  walkable(c, ground): >-
    c in (hubs or (empty - water - desert - city(rival)))
    and (c in city or ground == 0 or ground == terrain(c))
  by_foot(start, goal, at, route, ground): >-
    max(
      if goal in neighbours(at) then arrival(start, route) else 0,
      max(c in (neighbours(at) - route - goal) where walkable(it, ground),
        by_foot(start, goal, c, route or c, if ground == 0 then terrain(c) else ground)))
  stepping_stones(largest): friend or hubs or (enemy where it.units <= largest)
  by_shell(start, goal, at, route, headings, largest): >-
    max(d in headings,
      if step(at, d) == goal then (if at != start or goal in hubs then arrival(start, route) else 0)
      else max(c in step(at, d) and (stepping_stones(largest) - route),
        by_shell(start, goal, c, route or c, orthogonal where it == d or c in hubs, largest)))
  peaks: mountain - biohazard - bases(me)
  by_air(start, goal, at, route, stops): >-
    max(over in neighbours(at) - peaks - (enemy where it.units <= 2),
      max(c in neighbours(over) - neighbours(at) - at - peaks,
        if c == goal then arrival(start, route or over)
        else if c in hubs - stops then by_air(start, goal, c, route or over or c, stops or c) else 0))
  travel(from, to, size): >-
    if size == 1 then by_foot(from, to, from, set(from), terrain(from))
    else if size == 2 then by_shell(from, to, from, set(from), orthogonal, 2)
    else by_air(from, to, from, set(from), set(from))
  missile(from, to): by_shell(from, to, from, set(from), orthogonal, 1)

  support(from, to, size): sum(c in neighbours(to) and friend, c.units) - (if from in neighbours(to) then size else 0)
  defence(at): at.units + count(neighbours(at) and bases(rival))
  margin(from, to, size): size + support(from, to, size) + travel(from, to, size) - 1 - defence(to)
  may_land(from, to, size): >-
    if to in enemy then not (size == 2 and from in forest) and margin(from, to, size) > 0
    else to.units + size <= 9
  may_move: moves_made < count(released) and units_moved < 3

  reinforce(at, size, seat):
    - if: at in empty
      then: put(stack, at, seat)
    - at.units += size
  withdraw(at, size):
    if: at.units == size
    then: remove(at)
    else: at.units -= size
  set_out(from, to, size):
    - withdraw(from, size)
    - moves_made += 1
    - units_moved += size
    - arrived += to
    - target = to
  carry_on():
    if: may_move or captives > 0 or may_enrich
    then: again
actions:
  release:
    if: hostages[me] > 0 and count(released) < 3 and moves_made == 0
    choose:
      to: enemy - released
    do:
      - hostages[me] -= 1
      - released += to
      - if: to.units < 9
        then: to.units += 1
        else:
          - remove(to)
          - put(crater, to)
          - emit(meltdown, at = to)
      - again
    refuse: Before you move, you may return up to three hostages, each to a different stack of its owner.
  move:
    if: may_move and travel(from, to, size) > 0 and may_land(from, to, size)
    choose:
      from: friend - arrived
      to: cells - biohazard - from
      size: 1..min(from.units, 3 - units_moved)
    do:
      - captives = if to in enemy then min(to.units, margin(from, to, size)) else 0
      - may_enrich = to in friend and to.units + size >= 4
      - capture(to and enemy)
      - set_out(from, to, size)
      - reinforce(to, size, me)
      - carry_on()
    refuse: Those units cannot make that move now. Each move needs a returned hostage, and an attack must beat the defence.
  nuke:
    if: may_move and missile(from, to) > 0 and (to not in enemy or yield + missile(from, to) > defence(to))
    choose:
      from: bases(me) - arrived
      to: cells - from - neighbours(from) - biohazard - (water and empty) - city
      yield: 1..isotopes[me]
    do:
      - isotopes[me] -= yield
      - captives = 0
      - may_enrich = false
      - set_out(from, to, 1)
      - remove((to or neighbours(to)) and pieces(stack))
      - put(crater, to)
      - carry_on()
    refuse: That base cannot launch a nuke at that cell now.
  spare:
    if: captives > 0
    choose:
      at: (target or neighbours(target)) and friend
    do:
      - withdraw(at, 1)
      - captives -= 1
      - hostages[me] += 1
      - carry_on()
    refuse: A defender can be spared only just after an attack, for one of your units on or next to its target.
  enrich:
    if: may_enrich
    do:
      - withdraw(target, 1)
      - isotopes[me] += 1
      - may_enrich = false
      - carry_on()
    refuse: An isotope can be made only just after a move that joins a stack and leaves a base.
  pass:
    if: any(released)
    refuse: Return a hostage first.
on:
  turn_end:
    for: >-
      c in pieces(stack) where (it in desert and it.units == 1) or (it in water and it.units <= 2)
      or (it in mountain and it.units == 3)
    do:
      - emit(perished, at = c)
      - remove(c)
end:
  city_destroyed:
    when: any(cities and biohazard)
    lose: seats where any(city(it) and biohazard)
    reason: A city is destroyed.
  city_taken:
    when: any(s in seats, any(city(rival(s)) and bases(s)))
    win: seats where any(city(rival(it)) and bases(it))
    reason: A city is taken.
  mutual_destruction:
    when: not any(pieces(stack))
    draw: true
    reason: The game is drawn because no unit is left.
  wiped_out:
    when: not any(friend) or not any(enemy)
    win: seats where any(pieces(it))
    reason: One side has no unit left on the board.
  no_hostages:
    when: hostages[me] == 0 and not any(released)
    lose: me
    reason: There is no hostage left to return.
bot: sum(c in friend, c.units) - sum(c in enemy, c.units) + hostages[me] - hostages[rival] + isotopes[me]
invariants:
  no_token_is_made: all(s in seats, sum(c in pieces(s), c.units) + isotopes[s] + hostages[rival(s)] <= 25)
  stacks_hold_units: all(c in pieces(stack), c.units > 0)
voice:
  start: '{seats} face each other across the map, and {seat} holds the first hostage ready.'
  action.release: '{seat} sends a hostage home to {to}.'
  action.release meltdown: '{seat} sends one hostage too many to {to}, and the stack melts down.'
  action.move size=1: "{seat}'s infantry trudges from {from} to {to}."
  action.move size=2: "{seat}'s artillery rolls from {from} to {to}."
  action.move size=3: "{seat}'s airborne lifts off from {from} and lands on {to}."
  action.nuke: '{seat} launches {yield} {yield|isotope|isotopes} from {from}, and a cloud rises over {to}.'
  action.spare: '{seat} gives up a unit on {at} to take a defender alive.'
  action.enrich: '{seat} turns a unit into an isotope.'
  action.pass: '{seat} holds position.'
  capture: "{owner}'s stack on {at} is overrun."
  perished: The terrain claims every unit on {at}.
  put: ''
  remove: ''
  end.city_destroyed: A city lies in ashes, and {winner} wins.
  end.city_taken: '{winner} has a base in the enemy city, and wins.'
  end.mutual_destruction draw: Nobody is left on the map, and the game is drawn.
  end.wiped_out: Only {winner} still has units on the map.
  end.no_hostages: '{loser} has no hostage left to return, and {winner} wins.'
look:
  palette: paper
  fixed: true
  marks:
    forest: { cells: forest, fill: green }
    mountain: { cells: mountain, fill: brown }
    water: { cells: water, fill: water, art: waves }
    desert: { cells: desert, fill: yellow }
    city: { cells: city, each_seat: true, fill: seat, art: house }
  pieces:
    stack: { art: disc, count: units }
    crater: { art: flame, colour: orange }
  variables:
    released: none
    arrived: none
    target: none
    captives: none
    may_enrich: none
examples:
  a_hostage_comes_first:
    expect: { actions: ['release 3,0'] }
  opening:
    about: Infantry reaches three neighbours and, by the mountain, three more. Airborne has four cells, and one may pass.
    moves: release 3,0
    expect:
      actions: 11
      legal: ['move -3,0 -1,0 1', 'move -3,0 -1,-2 3']
      illegal: ['move -3,0 -1,0 3']
  infantry_keeps_to_its_terrain:
    position: 4/5/6/6s/6/5/S3 red units[-3,3]=1 units[3,0]=4 hostages=9+9
    moves: release 3,0
    expect:
      legal: ['move -3,3 -2,1 1', 'move -3,3 -1,0 1', 'move -3,3 -1,3 1']
      illegal: ['move -3,3 0,1 1']
  empty_water_stops_infantry:
    position: 4/5/6/6s/6/S4/4 red units[-3,2]=3 units[3,0]=4 hostages=9+9
    moves: release 3,0
    expect:
      legal: ['move -3,2 -3,1 1']
      illegal: ['move -3,2 -2,0 1']
  infantry_crosses_a_hub_and_its_city:
    position: 4/5/6/6s/S5/S4/4 red units[-3,2]=3 units[-3,1]=3 units[3,0]=4 hostages=9+9
    moves: release 3,0
    expect: { legal: ['move -3,2 -2,0 1', 'move -3,2 -2,-1 1'] }
  a_held_city_is_no_hub:
    position: 4/5/6/s5s/S5/S4/4 red units[-3,2]=3 units[-3,1]=3 units[3,0]=4 units[-3,0]=1 hostages=9+9
    moves: release 3,0
    expect: { illegal: ['move -3,2 -2,-1 1'] }
  artillery_goes_straight_over_stacks:
    position: 4/5/6/6s/2SSs1/5/4 red units[-1,1]=2 units[0,1]=1 units[3,0]=4 units[1,1]=2 hostages=9+9
    moves: release 3,0
    expect:
      legal: ['move -1,1 1,1 2', 'move -1,1 2,1 2']
      illegal: ['move -1,1 0,1 2', 'move -1,1 0,2 2']
  artillery_stops_or_turns_on_a_hub:
    position: 4/5/6/6s/2SS2/5/4 red units[-1,1]=2 units[0,1]=3 units[3,0]=4 hostages=9+9
    moves: release 3,0
    expect:
      legal: ['move -1,1 0,1 2', 'move -1,1 0,2 2', 'move -1,1 1,0 2']
      illegal: ['move -1,1 0,3 2']
  artillery_cannot_attack_from_a_forest:
    position: 4/5/6/6s/1SSs2/5/4 red units[-2,1]=2 units[-1,1]=1 units[3,0]=4 units[0,1]=1 hostages=9+9
    moves: release 3,0
    expect:
      legal: ['move -2,1 1,1 2']
      illegal: ['move -2,1 0,1 2']
  airborne_avoids_mountains_and_small_stacks:
    position: 4/5/6/6s/2Ss2/5/4 red units[-1,1]=3 units[3,0]=4 units[0,1]=2 hostages=9+9
    moves: release 3,0
    expect:
      legal: ['move -1,1 0,2 3']
      illegal: ['move -1,1 1,1 3', 'move -1,1 1,-1 3', 'move -1,1 -2,0 3']
  airborne_crosses_a_base_and_flies_on_from_a_hub:
    position: 4/5/3S2/3S2s/2S3/5/4 red units[-1,1]=3 units[0,0]=4 units[1,-1]=3 units[3,0]=4 hostages=9+9
    moves: release 3,0
    expect: { legal: ['move -1,1 1,-1 3', 'move -1,1 3,-1 3'] }
  an_attack_must_beat_the_defence:
    about: The attack is 3 either way. A base adds 1 to the defence on 0,1.
    position: 4/5/6/6s/2Sss1/1s3/4 red units[-1,1]=3 units[3,0]=4 units[0,1]=2 units[1,1]=4 units[-2,2]=2 hostages=9+9
    moves: release 3,0
    expect:
      legal: ['move -1,1 -2,2 1']
      illegal: ['move -1,1 0,1 1']
  a_base_on_the_way_adds_one:
    position: 4/5/4s1/6s/2SS2/5/4 red units[-1,1]=1 units[0,1]=4 units[3,0]=4 units[2,-1]=1 hostages=9+9
    moves: release 3,0
    expect: { legal: ['move -1,1 2,-1 1'] }
  an_empty_city_adds_nothing:
    position: 4/5/s5/6s/S5/5/4 red units[-3,1]=3 units[3,0]=4 units[-2,-1]=1 hostages=9+9
    moves: release 3,0
    expect: { illegal: ['move -3,1 -2,-1 1'] }
  a_defender_is_spared:
    position: 4/5/6/6s/2Ss2/5/4 red units[-1,1]=3 units[3,0]=4 units[0,1]=1 hostages=9+9
    moves: release 3,0; move -1,1 0,1 1; spare -1,1
    expect:
      turn: blue
      variables: { hostages: [9, 9] }
  a_base_makes_an_isotope:
    position: 4/5/6/6s/2SS2/5/4 red units[-1,1]=1 units[0,1]=3 units[3,0]=4 hostages=9+9
    moves: release 3,0; move -1,1 0,1 1; enrich
    expect: { variables: { isotopes: [2, 1] } }
  arrivals_stay_and_three_units_move:
    position: s3/5/6/6s/2SS2/5/4 red units[-1,1]=5 units[0,1]=3 units[3,0]=4 units[0,-3]=1 hostages=9+9
    moves: release 3,0; release 0,-3; move -1,1 0,2 2
    expect:
      legal: ['move -1,1 -2,2 1']
      illegal: ['move 0,2 0,3 1', 'move -1,1 0,1 2', 'release 3,0']
  a_tenth_unit_melts_down:
    position: 4/5/6/6s/2Ss2/5/4 red units[-1,1]=1 units[3,0]=4 units[0,1]=9 hostages=9+9
    moves: release 0,1
    expect:
      board: { '0,1': X }
      illegal: ['move -1,1 0,1 1']
  where_a_nuke_may_land:
    about: The way turns on the hub at -2,0. One isotope cannot beat two defenders.
    position: 4/5/6/1S4s/1SSs2/5/4 red units[-2,1]=4 units[-2,0]=3 units[-1,1]=1 units[3,0]=4 units[0,1]=2 hostages=9+9
    moves: release 3,0
    expect:
      legal: ['nuke -2,1 -1,-1 1']
      illegal:
        ['nuke -2,1 -1,0 1', 'nuke -2,1 -2,-1 1', 'nuke -2,1 -3,0 1', 'nuke -2,1 0,1 1', 'nuke -2,1 1,1 1']
  a_nuke_destroys_both_sides:
    position: 4/5/6/6s/2SSss/5/4 red units[-1,1]=4 units[0,1]=1 units[3,0]=4 units[1,1]=1 units[2,1]=3 hostages=9+9
    moves: release 3,0; nuke -1,1 1,1 1
    expect:
      board: { '-1,1': S, '0,1': none, '1,1': X, '2,1': none }
      variables: { isotopes: [0, 1] }
  terrain_hits_both_sides:
    position: 4/3s1/6/2SS2s/6/2s1S/4 red units[-1,0]=1 units[1,2]=2 units[0,0]=3 units[3,0]=4 units[-1,2]=2 units[2,-2]=3 hostages=9+9
    moves: release 3,0; pass
    expect: { board: { '-1,0': none, '1,2': S, '0,0': none, '-1,2': none, '2,-2': s } }
  a_city_is_nuked:
    position: s3/5/6/4SSs/6/5/4 red units[1,0]=4 units[2,0]=2 units[3,0]=1 units[0,-3]=1 hostages=9+9
    moves: release 0,-3; nuke 1,0 3,0 1
    expect:
      ending: city_destroyed
      winners: [red]
  a_city_melts_down:
    position: 4/5/6/S5s/6/5/4 red units[-3,0]=4 units[3,0]=9 hostages=9+9
    moves: release 3,0
    expect:
      ending: city_destroyed
      winners: [red]
  a_city_is_taken:
    position: s3/5/5S/6S/6/5/4 red units[3,0]=3 units[3,-1]=1 units[0,-3]=1 hostages=9+9
    moves: release 0,-3; move 3,-1 3,0 1
    expect:
      ending: city_taken
      winners: [red]
  the_last_stack_is_lost:
    position: 4/5/6/S6/6/2s2/4 red units[-3,0]=4 units[-1,2]=1 hostages=9+9
    moves: release -1,2; pass
    expect:
      ending: wiped_out
      winners: [red]
  both_last_stacks_are_lost:
    position: 4/5/6/2S4/6/2s2/4 red units[-1,0]=1 units[-1,2]=1 hostages=9+9
    moves: release -1,2; pass
    expect:
      ending: mutual_destruction
      winners: []
  no_hostage_is_left:
    position: 4/5/6/S5s/6/5/4 red units[-3,0]=4 units[3,0]=4 hostages=1+0
    moves: release 3,0; pass
    expect:
      ending: no_hostages
      winners: [red]
