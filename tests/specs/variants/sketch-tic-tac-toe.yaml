name: Tic-tac-toe
seats: [cross, nought]
topology: { type: grid, rows: 3, cols: 3 }
pieces:
  mark: { symbol: X }
actions:
  place:
    choose: { to: empty }
    do: put(mark, to)
end:
  three:
    when: line(last.to) >= 3
    win: mover
  full:
    when: stuck
    draw: true
