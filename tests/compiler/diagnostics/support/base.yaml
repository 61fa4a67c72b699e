# A sound game for samples to extend, so that each holds only its own mistakes.
name: Base
seats: [white, black]
topology: { type: grid, rows: 3, cols: 3 }
pieces:
  stone: { symbol: S }
state:
  total: { range: 0..9 }
actions:
  place:
    choose: { to: empty }
    do: put(stone, to)
end:
  full:
    when: stuck
    draw: true
