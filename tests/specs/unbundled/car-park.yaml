name: Jam
seats: [player]
pieces:
  red: { symbol: R, shape: XX, moves: { slide: [east, west], to: empty } }
  car: { symbol: C, shape: XX, moves: { slide: [east, west], to: empty } }
  van: { symbol: V, shape: X/X, moves: { slide: [north, south], to: empty } }
  bus: { symbol: B, shape: X/X/X, moves: { slide: [north, south], to: empty } }
  lorry: { symbol: L, shape: XXX, moves: { slide: [east, west], to: empty } }
levels:
  legend: { R: red, C: car, V: van, B: bus, L: lorry }
  pictures:
    First: |
      CC...B
      B..B.B
      BRRB.B
      B..B..
      V...CC
      V.LLL.
    Second: |
      ..B...
      ..B...
      RRB...
      ......
      ......
      ......
end:
  out: { when: f4.kind == red, win: player }
endless: true
examples:
  the_red_car_waits_for_the_bus:
    options: { level: 2 }
    expect: { illegal: [move a4 b4], legal: [move c6 c3] }
  and_then_drives_out:
    options: { level: 2 }
    moves: move c6 c3; move a4 e4
    expect: { ending: out }
