name: Phantom
about: Seats mark cells in secret. A try at a marked cell fails, and only the seat that tried learns of it.
seats: [x, o]
topology: { type: grid, rows: 3, cols: 3 }
state:
  mark: { per: cell, range: 0..2, visible: nobody }
  tries: { per: seat, range: 0..9999, visible: owner }
actions:
  try:
    choose: { to: cells }
    do:
      if: mark[to] == 0
      then: mark[to] = me.index + 1
      else: ['tries[me] += 1', emit(blocked), unseen]
end:
  full: { when: 'all(c in cells, mark[c] > 0)', draw: true }
