name: Digits
about: Sudoku for two. Write a digit that its row, column and box lack. Whoever cannot has lost.
seats: 2
topology: { type: grid, rows: 9, cols: 9 }
frame: shared
state:
  digit: { per: cell, range: 0..9 }
define:
  box(c): (c.rank - 1) / 3 * 3 + (c.file - 1) / 3
  peers(c): cells where it.rank == c.rank or it.file == c.file or box(it) == box(c)
actions:
  write:
    choose:
      at: cells where digit[it] == 0
      number: (1..9) - each(p in peers(at), digit[p])
    do: digit[at] = number
end:
  blocked: { when: stuck, lose: me }
