name: Parent
seats: [a, b]
topology: { type: grid, rows: 4, cols: 4 }
pieces:
  man:
    symbol: M
    moves:
      up: { step: forward }
      side: { step: sideways }
      down: { step: backward }
  tower: { symbol: T, moves: { slide: orthogonal, max: 1 } }
use:
  rules: { module: ./counter.yaml, stride: 2 }
setup: { board: 3m/4/1M2/T3 }
amend:
  move: { if: to != a2 }
end:
  parents:
    when: total >= 2 and mover == a
    draw: true
