name: Two legs
seats: [a, b]
topology: { type: grid, rows: 2, cols: 2 }
pieces:
  lion: { symbol: L, moves: { path: 'orthogonal [enemy] take orthogonal', to: b2 } }
setup: { board: l1/Ll }
end: { done: { when: stuck, draw: true } }
