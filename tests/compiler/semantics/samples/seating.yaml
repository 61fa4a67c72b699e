name: Seats that follow anticlockwise
seats: { names: [south, east, north, west], order: anticlockwise }
topology: { type: grid, rows: 3, cols: 3 }
frame: rotate
regions:
  gate: [b1]
actions:
  knock: { choose: { at: gate } }
examples:
  the_second_seat_is_on_the_right:
    moves: knock b1; knock c2; knock b3
    expect: { actions: [knock a2] }
