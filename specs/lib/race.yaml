about: >
  Counters race along a route by the throws of the `throws` module. `counters[seat][step]` counts them, where step 0
  is waiting to enter and `home`, the step after the last, is finished. The actions are `enter to`, `move from to` and
  `bear_off from`. They also name the step or the throw when the cells leave that open, as on a route that passes a
  cell twice. Landing on rivals sends them back to step 0. The first team with all its counters home wins. Conditions
  can read `own_on(step)`, `rivals_on(cell)` and `tallest_rival_on(cell)`, and `lead` suits `bot`.
params:
  steps:
    about: The number of steps on the board.
    type: number
  route:
    about: The cell of each step from 1 for the seat `me`, as in `lane[step - 1]`.
    type: cell
    given: { step: number }
  each:
    about: How many counters the seat `me` has.
    type: number
  placed:
    about: How many of them start on a step. The rest wait.
    type: number
    given: { step: number }
    default: 0
  leads:
    about: The steps to which a throw may lead. Where the way forks, join a `branch(way, step, throw)` for each route.
    type: set of number
    given: { step: number, throw: number }
    default: step + throw
  allowed:
    about: Whether a counter may go from `step` to `goal`. `to` is the cell reached, or `none` at home.
    type: boolean
    given: { step: number, goal: number, to: cell, throw: number }
    default: true
  overshoot:
    about: Whether a throw that is too high still bears a counter off.
    type: boolean
    given: { step: number }
    default: false
  stacks:
    about: Whether a seat's counters on one step move as one.
    type: boolean
    default: false
  hits:
    about: Whether rivals on a cell are sent back. Elsewhere they share it.
    type: boolean
    given: { to: cell }
    default: true
  earns_roll:
    about: Whether a move earns another roll. `hit` says whether it sent rivals back.
    type: boolean
    given: { to: cell, throw: number, hit: boolean }
    default: false
  runner:
    about: The seat whose counters `me` moves.
    type: seat
    default: me
state:
  counters: { per: [seat, 0..params.steps + 1], range: 0..999 }
setup:
  do:
    for: s in seats
    do:
      - counters[s][0] = allowance(s)
      - for: step in course
        do: shift(s, 0, step, as_seat(s, placed(step)))
define:
  home: params.steps + 1
  course: 1..params.steps
  allowance(seat): as_seat(seat, params.each)
  cell_of(seat, step): if step in course then as_seat(seat, route(step)) else none
  place_of(step): cell_of(params.runner, step)
  off_board: place_of(home)
  own_on(step): counters[params.runner][step]
  held_by(seat): 0..params.steps where counters[seat][it] > 0
  steps_on(seat, at): course where counters[seat][it] > 0 and cell_of(seat, it) == at
  opponents(seat): seats - team(seat)
  rivals_on(at): sum(s in opponents(me), sum(step in steps_on(s, at), counters[s][step]))
  tallest_rival_on(at): max(s in opponents(me), max(step in steps_on(s, at), counters[s][step]))
  is_home(seat): counters[seat][home] == allowance(seat)
  progress(seat): sum(step in 1..home, step * counters[seat][step])
  lead: sum(s in team, progress(s)) - max(r in opponents(me), sum(s in team(r), progress(s)))
  branch(way, step, throw): each(i in 0..count(way) - 1 where way[it] == place_of(step), step_of(way[i + throw]))
  step_of(at): if at == none then home else first(course where place_of(it) == at)
  reached(step, throw): each(goal in leads(step, throw) where it <= home or overshoot(step), min(goal, home))
  goals(step, throw): reached(step, throw) where (step > 0 or it != home) and allowed(step, it, place_of(it), throw)
  all_goals(step): each(throw in throws, goals(step, throw))
  landings(step): each(goal in all_goals(step) where it != home, place_of(goal))
  may_play: any(step in held_by(params.runner), any(all_goals(step)))
  throws_to(step, to): throws where any(goal in goals(step, it), place_of(goal) == to)
  starts(from, to): steps_on(params.runner, from) where any(throws_to(it, to))
  # An argument that is left out reads as 0.
  named_or_only(named, choices): if named > 0 then named else first(choices)
  shift(seat, step, goal, number):
    - counters[seat][step] -= number
    - counters[seat][goal] += number
  send_back(at):
    for: s in opponents(me)
    do:
      for: step in steps_on(s, at)
      do:
        - emit(sent_back, owner = s, at, count = counters[s][step])
        - shift(s, step, 0, counters[s][step])
  advance(step, to, using):
    - let throw = named_or_only(using, throws_to(step, to))
    - let goal = first(goals(step, throw) where place_of(it) == to)
    - let number = if params.stacks and step > 0 then own_on(step) else 1
    - let hit = to != none and hits(to) and rivals_on(to) > 0
    - emit(advanced, owner = params.runner, count = number, throw, goal)
    - shift(params.runner, step, goal, number)
    - spend(throw)
    - if: hit
      then: send_back(to)
    - if: earns_roll(to, throw, hit)
      then: roll_again = true
    - carry_on()
actions:
  enter:
    if: not must_roll and own_on(0) > 0
    choose:
      to: landings(0)
      using:
        from: throws_to(0, to)
        if: count(throws_to(0, to)) > 1
    do: advance(0, to, using)
    refuse: No throw in hand brings a waiting counter in there.
  move:
    if: not must_roll
    choose:
      from: each(s in held_by(params.runner) where it > 0, place_of(s))
      to: each(s in steps_on(params.runner, from), landings(s))
      step:
        from: starts(from, to)
        if: count(steps_on(params.runner, from)) > 1 and count(starts(from, to)) > 1
      using:
        from: throws_to(named_or_only(step, starts(from, to)), to)
        if: count(throws_to(named_or_only(step, starts(from, to)), to)) > 1
    do: advance(named_or_only(step, starts(from, to)), to, using)
    refuse: No throw in hand takes a counter of yours there.
  bear_off:
    if: not must_roll
    choose:
      from: each(s in held_by(params.runner) where it > 0 and home in all_goals(it), place_of(s))
      using:
        from: throws_to(last(starts(from, off_board)), off_board)
        if: count(throws_to(last(starts(from, off_board)), off_board)) > 1
    do: advance(last(starts(from, off_board)), off_board, using)
    refuse: No throw in hand bears a counter off from there.
on:
  clear_the_way:
    event: seat_left
    do:
      for: step in course
      do: shift(seat, step, 0, counters[seat][step])
end:
  all_home:
    when: any(s in seats, all(member in team(s), is_home(member)))
    win: seats where all(member in team(it), is_home(member))
    reason: Every counter of one side is home.
invariants:
  every_step_of_the_route_has_a_cell: all(s in seats, all(step in course, cell_of(s, step) != none))
  no_counter_is_lost: all(s in seats, sum(step in 0..home, counters[s][step]) == allowance(s))
  rivals_keep_apart: all(s in seats, all(step in held_by(s) where it > 0, as_seat(s, not hits(cell_of(s, step)) or rivals_on(cell_of(s, step)) == 0)))
voice:
  action.enter: '{seat} brings a counter in on {to}.'
  action.move: '{seat} moves from {from} to {to}.'
  action.bear_off: '{seat} bears off from {from}.'
  advanced: ''
  sent_back: "{owner}'s {count|counter goes|counters go} back to the start from {at}."
