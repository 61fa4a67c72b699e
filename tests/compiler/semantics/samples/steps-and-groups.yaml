name: Steps and groups
about: Counted steps go round a ring and back, groups and borders take directions, and a sum covers numbered entries.
seats: 2
topology: { type: grid, rows: 3, cols: 4, wrap: files }
pieces:
  stone: { symbol: S }
state:
  shown: { per: 2..4, range: 0..6, initial: 1 }
setup:
  board: |
    . . S .
    . S s .
    S . . .
  do: shown[4] = 5
actions:
  leap:
    choose:
      far: -1..1
      to: step(a1, east, far * shown[4]) and empty
    do: put(stone, to)
end:
  blocked: { when: stuck, draw: true }
invariants:
  counted: step(a1, north, 2) == a3 and step(a1, north, 0) == a1 and step(c3, north_east, -2) == a1
  off_the_board: step(a1, north, 3) == none and step(none, north, 1) == none
  round_the_ring: step(a1, east, 9) == b1
  by_owner: last.action == leap or (count(group(a1)) == 1 and count(group(a1, all)) == 3)
  by_own_directions: last.action == leap or as_seat(first(seats), count(group(b2, forward_diagonal)) == 2)
  within: last.action == leap or (count(group(b2, occupied)) == 3 and count(group(b2, occupied, all)) == 4)
  borders: count(border(a1)) == 3 and count(border(a1, all)) == 5
  numbered_entries: sum(shown) == 7 and max(shown) == 5 and min(shown) == 1
examples:
  five_steps_either_way:
    expect: { actions: [leap -1 d1, leap 1 b1] }
