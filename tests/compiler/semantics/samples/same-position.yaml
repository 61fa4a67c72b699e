name: The same position
seats: [a, b]
topology: { type: grid, rows: 1, cols: 2 }
cell_names: { a1: here, b1: there }
pieces:
  man: { symbol: M }
setup: { board: M1 }
state:
  ignored: { range: 0..99, compared: false }
  flag: { type: boolean }
actions:
  wait: { do: ignored += 1 }
  flip: { do: flag = not flag }
  shift: { do: 'swap(here, there)' }
  tell:
    choose:
      whole: set(repetitions)
      board: set(board_repetitions)
      ago: set(cycle_length)
examples:
  the_seat_to_act_counts:
    moves: wait
    expect: { legal: [tell 1 2 0] }
  opted_out_variables_and_the_last_action_do_not:
    moves: wait; wait; shift; shift
    expect: { legal: [tell 3 4 4] }
  other_variables_do:
    moves: flip; wait
    expect: { legal: [tell 1 3 0] }
