name: Skids
seats: [player]
pieces:
  hero: { symbol: H }
  helper: { symbol: R }
  wall: { on: edge, blocks: true, neutral: true }
levels:
  legend: { H: hero, R: helper, n: [wall, north], e: [wall, east], X: [target, wall, north, west] }
  pictures:
    First: |
      ......
      ..X...
      ......
      .e..#.
      ....R.
      H.e...
    Second: |
      R.....e.
      ...e....
      .n...X..
      ......n.
      ..e##...
      ...##...
      .....e..
      H...e..R
actions:
  skid:
    choose:
      from: friend
      to: each(d in orthogonal, last(run(from, d, empty)))
    do: move(from, to)
end:
  home: { when: any(pieces(hero) and target), win: player }
endless: true
examples:
  a_wall_stops_a_robot:
    moves: skid a1 c1; skid c1 c5
    expect: { ending: home }
