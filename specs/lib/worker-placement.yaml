about: >
  Seats take turns to put a worker on a free space, and `visit(space)`, which the spec defines, gives what is there. A
  seat with no worker or no space left is passed over. When that is so of all, the event `round_end` is raised, the
  workers come home, and the seat `starter` begins the next round. A place for several workers is several cells.
params:
  worker:
    about: The kind of piece that is placed.
    type: kind
  spaces:
    about: The free cells among these are open to the seat `me`.
    type: set of cell
    default: cells
  workers:
    about: How many workers the seat `me` has.
    type: number
state:
  starter: { type: seat, initial: first(seats) }
  rounds_done: { range: 0..9999 }
define:
  open_spaces: spaces and empty
  is_done(seat): as_seat(seat, count(pieces(me, worker)) >= workers or not any(open_spaces))
  next_to_place:
    first(each(later in 1..count(seats), seats[(me.index + later) % count(seats)]) where it in playing and not
    is_done(it))
fallbacks:
  visit(space): emit(visited, at = space)
actions:
  place:
    if: not is_done(me)
    choose:
      space: open_spaces
    do: ['put(worker, space)', visit(space)]
    prompt: Send a worker to a free space.
on:
  passing_over:
    event: turn_end
    do:
      if: next_to_place != none
      then: turn_to(next_to_place)
      else: [emit(round_end), emit(homecoming)]
  coming_home:
    event: homecoming
    do:
      - remove(pieces(worker))
      - rounds_done += 1
      - turn_to(starter)
voice:
  round_end: The last worker is placed.
  homecoming: ''
