extends: corners
name: Corners for Four
about: |
  Corners for four seats on a board of 20 by 20. Each seat's first piece covers its own corner of the board.

  Source: these are the rules of Bernard Tavitian's game. The counts are from a separate, model-written program.
seats: [blue, yellow, red, green]
topology: { rows: 20, cols: 20 }
regions: { start: [a1] }
examples:
  opening:
    about: Counts from a separate, model-written program.
    expect: { perft: [58, 3364] }
  each_seat_has_a_corner:
    moves: place mono a1; place mono a20; place mono t20
    expect: { legal: [place mono t1], illegal: [place mono b2] }
