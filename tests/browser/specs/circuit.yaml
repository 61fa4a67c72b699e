name: Circuit
about: A race whose moves name a counter by its number, and no cell.
seats: [red, blue]
topology: { type: track, positions: 6 }
routes:
  lane: [0, 1, 2, 3, 4, 5]
state:
  step: { per: [seat, 1..2], range: 0..9 }
actions:
  run:
    choose:
      counter: 1..2 where step[me][it] <= 6
      by: 2..3
    do: step[me][counter] += by
end:
  home:
    when: any(n in 1..2, step[mover][n] > 6)
    win: mover
look:
  variables:
    step: { as: counter, route: lane, first: 1 }
