extends: hex-11
topology: { rows: 2, cols: 3 }
examples:
  white_joins_left_and_right:
    position: 3/WWW b
    expect: { winners: [white] }
  white_does_not_join_top_and_bottom:
    moves: a1; b1; c1; b2
    expect: { over: false }
