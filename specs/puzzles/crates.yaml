name: Crates
about: |
  Walk the porter round the warehouse, and push every crate onto a goal. A crate moves one square when the porter walks
  into it, if the square behind it is free. Nothing can be pulled, so a crate that is wedged in a corner away from a goal
  loses the level.

  Source: the rules are those of Sokoban, by Hiroyuki Imabayashi (1982). The levels are this project's own.
seats: [player]
pieces:
  porter: { symbol: P }
  crate: { symbol: C, neutral: true }
levels:
  file: ./crates.txt
  legend: { $: crate, '@': porter, .: goals }
define:
  here: first(pieces(porter))
  behind(c): step(c, first(orthogonal where step(here, it) == c))
  walled(c, way): step(c, way) == none or step(c, reverse(way)) == none
actions:
  walk:
    choose:
      to: neighbours(here, orthogonal)
    if: to in empty or behind(to) in empty
    do:
      - if: to in occupied
        then: move(to, behind(to))
      - move(here, to)
    refuse: The porter walks one square, and pushes one crate if the square behind it is free.
end:
  stowed: { when: not any(pieces(crate) - goals), win: player }
  wedged:
    when: any(c in pieces(crate) - goals, walled(c, north) and walled(c, east))
    lose: player
  shut_in: { when: stuck, lose: player }
endless: true
show: { crates_left: { number: count(pieces(crate) - goals) } }
voice:
  start: '{seat} unlocks the warehouse.'
  action.walk: The porter steps to {to}.
  end.stowed: Every crate stands on a goal.
  end.wedged: A crate is wedged in a corner, and nothing can pull it out.
  end.shut_in: The porter is shut in.
look:
  palette: sand
  fixed: true
  pieces:
    porter: { colour: blue }
    crate: { colour: gold }
  marks:
    goals: { cells: goals, fill: green, art: dot, colour: green }
examples:
  the_first_level:
    moves: e4; d4; d3; d2; c2; b2; b3; b4; c4; d4; e4
    expect: { ending: stowed, winners: [player] }
  walls_stop_the_porter:
    expect: { actions: [walk e4] }
  a_crate_is_pushed_one_square:
    moves: e4
    expect: { board: { e4: P, d4: C } }
  a_crate_stops_a_crate:
    options: { level: 3 }
    moves: b5; c5; d5; e5
    expect: { illegal: [walk e4], legal: [walk f5] }
  a_corner_loses:
    moves: e4; d4; c4
    expect: { ending: wedged, winners: [] }
  shut_in:
    options: { level: 1 }
    position: 10/10/10/3CCP4/10/10/10
    expect: { ending: shut_in, winners: [] }
