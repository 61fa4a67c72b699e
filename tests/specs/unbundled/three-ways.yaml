name: Three Ways
about: >-
  Win by joining two corners, by joining three sides, or by closing a ring. The rules are those of Christian Freeling's
  Havannah, on five cells a side.
topology: { type: hex, shape: hexagonal, radius: 4 }
seats: [white, black]
pieces:
  stone: {}
actions:
  place:
    choose: { to: empty }
    do: put(stone, to)
define:
  chain: group(last.to)
  side_cells: (edge - corners) and chain
  # Each side is where one of the three cube coordinates is at its least or its greatest.
  sides_at(limit): >-
    min(1, count(side_cells where it.q == limit)) + min(1, count(side_cells where it.r == limit))
    + min(1, count(side_cells where it.q + it.r == limit))
  cut_off(c): not any(group(c, cells - chain) and edge)
  walled_in(c): count(neighbours(c) and chain) == 6
end:
  bridge:
    when: count(chain and corners) >= 2
    win: mover
  fork:
    when: sides_at(4) + sides_at(-4) >= 3
    win: mover
  ring:
    when: any(c in neighbours(last.to), walled_in(c) or (c not in chain and cut_off(c)))
    win: mover
  full:
    when: not any(empty)
    draw: true
examples:
  a_bridge_joins_two_corners:
    moves: 0,-4; 0,0; 1,-4; 0,2; 2,-4; 2,0; 3,-4; -2,0; 4,-4
    expect: { winners: [white], ending: bridge }
  a_corner_is_no_side:
    moves: 2,-4; 0,0; 3,-4; 0,2; 4,-4; 2,0; 4,-3
    expect: { over: false }
  a_fork_joins_three_sides:
    moves: 3,-4; 0,0; 3,-3; 0,2; 4,-3; -2,0; 4,-2; -2,2; 4,-1; -1,-2; 3,0; -4,2; 3,1
    expect: { winners: [white], ending: fork }
  a_ring_may_hold_an_enemy:
    moves: 1,0; 0,0; 1,-1; 4,-2; 0,-1; -4,2; -1,0; 2,2; -1,1; -2,-2; 0,1
    expect: { winners: [white], ending: ring }
  a_ring_may_be_solid:
    moves: 1,0; 2,-4; 1,-1; 4,-2; 0,-1; -4,2; -1,0; 2,2; -1,1; -2,-2; 0,0; -2,4; 0,1
    expect: { winners: [white], ending: ring }
