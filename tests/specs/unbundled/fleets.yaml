name: Fleets
about: Each seat hides two ships in its own half, and then fires at the other's. Whoever has hit every part first wins.
seats: [red, blue]
topology: { type: grid, rows: 8, cols: 5 }
regions: { waters: rank(1..4) }
pieces:
  cruiser: { shape: XXX, turns: true }
  sloop: { shape: XX, turns: true }
cells:
  visible: cell in waters(viewer) or cell in shots
state:
  dock: { per: [seat, kind], range: 0..1, initial: 1 }
  shots: { type: set of cell }
actions:
  launch:
    priority: 1
    choose:
      piece: kinds where dock[me][it] > 0
      at: placements(piece, within = waters and empty)
    do: ['put(piece, at)', 'dock[me][piece] = 0']
  fire:
    choose: { at: waters(rival) - shots }
    do: shots += at
invariants:
  at_home: all(s in seats, all(c in pieces(s), c in waters(s)))
end:
  sunk: { when: 'count(friend and shots) == 5', lose: me }
examples:
  a_hit_shows_one_cell:
    moves: launch cruiser a1,b1,c1; launch cruiser a8,a7,a6; launch sloop e1,e2; launch sloop d5,e5; fire a7
    expect: { turn: blue, board: { a7: c, a8: c } }
