name: Sliding Blocks
about: Slide the blocks until the large one lies at the bottom, in the middle.
seats: 1
topology: { type: grid, rows: 5, cols: 4 }
pieces:
  large: { symbol: L, shape: XX/XX, moves: { slide: orthogonal, to: empty } }
  long: { symbol: D, shape: XX, turns: true, moves: { slide: orthogonal, to: empty } }
  small: { symbol: S, shape: X, moves: { slide: orthogonal, to: empty } }
setup: { position: DLLD/DLLD/DDDD/DSSD/S2S 0 shapes=a5|a4+d5|d4+a3|a2+d3|d2 }
endless: true
end:
  freed: { when: b1.kind == large and c1.kind == large, win: mover }
look:
  pieces: { large: { colour: red, art: star }, long: { colour: gold }, small: { colour: teal } }
examples:
  opening:
    expect:
      actions: [move a1 b1, move a1 c1, move d1 c1, move d1 b1, move b2 b1, move c2 c1]
  a_block_slides_over_its_own_cells:
    moves: move a1 b1; move a3 a2
    expect: { board: { a3: none, a2: D, a1: D }, legal: [move b3 a3], illegal: [move b5 b4] }
  the_large_block_gets_out:
    position: 4/1LL1/1LL1/4/4 0
    moves: move b4 b2
    expect: { ending: freed }
