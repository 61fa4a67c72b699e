name: None, sets and definitions
seats: 1
topology: { type: grid, rows: 3, cols: 3 }
pieces:
  man: { symbol: M, value: 4, attributes: { side: left_hand } }
  wall: { symbol: '*', neutral: true }
state:
  counts: { per: cell, range: 1..5, initial: 2 }
  visited: { type: set of cell }
  mood: { values: [calm, wild] }
  result: { range: -999..999 }
setup: { board: 2*/MM1/M2 }
define:
  factorial(n): if n <= 1 then 1 else n * factorial(n - 1)
  is_even(n): n == 0 or is_odd(n - 1)
  is_odd(n): n != 0 and is_even(n - 1)
  twice(x): set(x, x)
  first_gap(row):
    - for: c in row
      do:
        if: c in empty
        then: return c
    - return none
  collected():
    - let found = []
    - for: c in occupied
      do: found += neighbours(c) and empty
    - return found
  cannon: { hop: orthogonal, exactly: 1 }
invariants:
  off_the_board: south(a1) == none and north(south(a1)) == none
  none_is_in_no_set: not (south(a1) in empty or south(a1) in cells or south(a1) in set(south(a1)))
  reading_through_none: counts[south(a1)] == 0 and south(a1).kind == none and south(a1).rank == 0
  recursion: factorial(5) == 120 and is_even(10) and is_odd(7)
  sets_do_not_repeat: count(twice(a1)) == 1 and count(twice(3)) == 1 and sum(each(c in cells, c.rank)) == 6
  arithmetic: -7 / 2 == -4 and -7 % 3 == 2 and abs(2 - 5) == 3 and max(1, 5, 2) == 5
  early_return: first_gap(rank(2)) == c2 and first_gap(set(a1)) == none
  collecting: count(collected()) == 4
  geometry: count(group(a1)) == 3 and count(border(group(a1))) == 4 and line(a1) == 2 and first(between(a1, c3)) == b2
  runs: beyond(a1, north, friend) == a3 and count(run(a1, north_east, occupied)) == 2
  neutral: c3.owner == none and c3 not in enemy and c3 not in friend and c3 in occupied
  attributes: a1.value == 4 and a1.side == left_hand and c3.value == 0
  supposing: suppose(remove(a2), count(group(a1))) == 1 and a2 in friend
  rays: first(reach(a1, cannon)) == a3 and count(reach(a1, cannon)) == 1
  extremes: count(best(c in cells, c.file)) == 3 and min(counts, cells) == 2
actions:
  visit:
    choose:
      at: file(1) - visited
      how: [calm, wild]
      loudly: { from: [true, false], if: how == wild }
    do:
      - visited += at
      - mood = how
      - result = if loudly then 1 else 0
  spin:
    do:
      - let at = 0
      - result = 0
      - while: true
        do: at = at % 7 + 1
        cycle: result = 7 + at
examples:
  absent_arguments:
    expect: { actions: 10 }
  set_variables_and_named_values:
    moves: visit a2 wild true; visit a1 calm
    expect: { actions: 4, variables: { visited: [a1, a2], mood: calm, result: 0 } }
  a_loop_finds_its_own_cycle:
    moves: spin
    expect: { variables: { result: 8 } }
