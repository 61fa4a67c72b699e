about: A seat wins by bringing enough of its pieces to a region.
params:
  in:
    about: The region, as seat 0 sees it.
    type: set of cell
  piece:
    about: The kinds that count.
    type: set of kind
    default: kinds
  needed:
    about: How many must stand there.
    type: number
    default: 1
  or_full:
    about: Whether one is enough when the region has no empty cell, so that nobody can block it by staying at home.
    type: boolean
    default: false
  safe:
    about: Whether they must be safe from capture, unless there is one to spare.
    type: boolean
    default: false
define:
  arrivals(seat): as_seat(seat, pieces(me, params.piece) and params.in)
  is_in_goal(seat): >-
    count(arrivals(seat)) >= params.needed
    or params.or_full and any(arrivals(seat)) and not any(as_seat(seat, params.in) and empty)
  is_threatened(seat): count(arrivals(seat)) == params.needed and any(c in arrivals(seat), attacked(c, rivals(seat)))
  has_arrived(seat): is_in_goal(seat) and not (params.safe and is_threatened(seat))
end:
  arrival:
    when: any(s in seats, has_arrived(s))
    win: seats where has_arrived(it)
    reason: The game ends with the goal reached.
