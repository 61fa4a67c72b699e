name: Gomoku Pro
about: >-
  Exactly five in a row wins, and a longer line does not. Black opens in the centre, and plays the second stone at least
  three points away from it.
seats: [black, white]
topology: { type: grid, rows: 15, cols: 15, layout: intersections }
pieces:
  stone: { symbol: X }
define:
  stones_played: count(occupied)
actions:
  place:
    choose: { to: empty }
    do: put(stone, to)
amend:
  opening:
    action: place
    if: stones_played > 0 or to == h8
    refuse: The first stone goes in the centre.
  third_stone:
    action: place
    if: stones_played != 2 or distance(to, h8, all) >= 3
    refuse: Black's second stone must be at least three points from the centre.
end:
  five:
    when: any(d in all, line(last.to, d) == 5)
    win: mover
  full:
    when: not any(empty)
    draw: true
examples:
  opens_in_the_centre:
    expect: { actions: [place h8] }
  the_third_stone_keeps_away:
    moves: h8; h9
    expect: { actions: 200, legal: [place k8], illegal: [place j10] }
  five_wins:
    moves: h8; a1; k8; a3; i8; a5; j8; a7; l8
    expect: { winners: [black] }
  six_does_not:
    moves: h8; a1; k8; a3; i8; a5; m8; a7; l8; a9; j8
    expect: { over: false }
