extends: reversi
topology: { wrap: files }
examples:
  a_disc_does_not_bracket_with_itself:
    position: 8/8/8/8/8/B7/W7/1WWWWWWW b
    moves: place a1
    expect: { board: { a2: B, b1: W, h1: W } }
