name: Eight puzzle
about: Slide the tiles into the gap until they read 1 to 8 from the top left.
seats: [player]
endless: true
topology: { type: grid, rows: 3, cols: 3 }
pieces:
  tile:
    symbol: T
    moves: { step: orthogonal, to: empty }
state:
  number: { per: piece, range: 0..8 }
setup:
  board: TTT/TTT/T1T
  do:
    - let order = [4, 1, 3, 7, 2, 5, 8, 6]
    - let i = 0
    - for: c in [a3, b3, c3, a2, b2, c2, a1, c1]
      do:
        - c.number = order[i]
        - i += 1
end:
  solved:
    when: all(c in occupied, c.number == (3 - c.rank) * 3 + c.file)
    win: me
examples:
  three_tiles_can_slide:
    expect: { actions: 3 }
  seven_slides_solve_it:
    about: Seven tiles are each one step from home, so no solution is shorter.
    expect:
      won: { by: player, in: 7 }
