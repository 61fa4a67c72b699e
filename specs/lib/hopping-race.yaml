about: >
  A turn moves one piece, by a step to an empty neighbour or by a chain of hops, each over one adjacent piece of
  any colour to the empty cell straight behind it. A whole chain is one `move`, named by its two ends. Nothing is
  captured, and a seat with no move passes. The first seat to fill its goal wins. The pieces of a seat that resigns leave the board.
params:
  goal:
    about: The cells to fill, as seat 0 sees them.
    type: set of cell
  stay_in_goal:
    about: A piece in its goal may not leave it, even in the middle of a chain.
    type: boolean
    default: true
  blockers_count:
    about: Other seats' pieces help to fill a goal that holds at least one of its owner's.
    type: boolean
    default: true
define:
  is_held(cell): params.stay_in_goal and cell in params.goal
  hops:
    path: ([not is_held(it)] all [occupied] ahead [empty] | [is_held(it)] all [occupied] ahead [it in empty and is_held(it)])*
  hops_in_goal:
    path: (all [occupied] ahead [it in empty and is_held(it)])+
  destinations(cell): >-
    if is_held(cell) then (neighbours(cell, all) or reach(cell, hops_in_goal)) and params.goal
    else neighbours(cell, all) or reach(cell, hops)
  is_home: >-
    all(c in params.goal, c in friend or (params.blockers_count and c in enemy)) and any(params.goal and friend)
actions:
  move:
    choose:
      from: friend
      to: destinations(from) and empty
    do: move(from, to)
    refuse: Step to an empty neighbour, or hop over one piece at a time.
  pass:
    if: not can(move)
    refuse: You may pass only when you cannot move.
on:
  clear_the_way:
    event: seat_left
    do: remove(pieces(seat))
end:
  home:
    about: A blocker's move may complete another seat's goal.
    when: any(s in seats, as_seat(s, is_home))
    win: seats where as_seat(it, is_home)
    reason: The goal is full.
