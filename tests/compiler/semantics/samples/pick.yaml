name: One member by lot
seats: 1
topology: { type: track, positions: 5 }
state:
  at: { type: cell }
  total: { range: 0..99 }
actions:
  hop:
    do: at = pick(cells where it.place > 1 and it != at)
  add:
    if: at != none
    do: total += pick([10, 20]) - pick([1, 2])
  vanish:
    if: at != none
    do: at = pick(cells where it.place > 9)
  sift:
    if: total == 19
    do:
      - let left = 1..4
      - left -= pick(left)
      - total = sum(n in left, n)
examples:
  what_leaves_a_set_is_drawn_once:
    rolls: [1, 2, 1, 3]
    moves: hop; add; sift
    expect: { variables: { total: 7 } }
  every_member_is_an_outcome:
    about: Three cells, and then two cells, four sums and nothing.
    expect: { perft: [3, 21] }
  rolls_script_the_place:
    rolls: [2, 2, 1]
    moves: hop; add
    expect: { variables: { at: '3', total: 19 } }
  an_empty_set_gives_none:
    moves: hop; vanish
    expect: { actions: [hop] }
