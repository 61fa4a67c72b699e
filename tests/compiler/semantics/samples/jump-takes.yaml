seats: 2
topology: { type: grid, rows: 2, cols: 3 }
pieces:
  glutton: { symbol: G, moves: { jump: east, over: occupied, takes: true } }
  loyalist: { symbol: L, moves: { jump: east, over: occupied } }
setup: { board: GL1/LL1 }
end:
  done: { when: stuck, draw: true }
examples:
  true_takes_a_friend:
    moves: move a2 c2
    expect: { board: { b2: none } }
  the_default_spares_one:
    moves: move a1 c1
    expect: { board: { b1: L } }
