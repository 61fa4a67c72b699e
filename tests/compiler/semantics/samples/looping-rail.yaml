name: A rail that loops, on a board whose files are numbered and whose ranks are lettered
seats: [a, b]
topology: { type: grid, rows: 3, cols: 3, arcs: [[[0, 1], [1, 0]], [[2, 1], [1, 2]]] }
cell_names: { letters: rank, numbers: file }
pieces:
  man:
    symbol: M
    moves: { rail: orthogonal, loops: true, to: enemy }
setup: { board: 3/1Mm/3 }
actions:
  tell:
    choose:
      cell: enemy where attacked(it, me)
examples:
  it_may_go_the_long_way_to_a_neighbour:
    expect: { actions: [move b2 b3, tell b3] }
  it_must_pass_an_arc:
    position: 1M1/1Mm/1M1 a
    expect: { actions: [move a2 b3, tell b3] }
  a_straight_line_is_not_enough:
    position: 3/3/M1m a
    expect: { actions: [] }
  it_may_cross_the_cell_that_it_left:
    about: Going north, round the arc and east again is the only way.
    position: 3/1Mm/1m1 a
    expect: { actions: [move b2 b3, move b2 a2, tell b3, tell a2] }
