name: What is written for seat 0
seats: [a, b]
topology: { type: grid, rows: 4, cols: 4 }
frame: rotate
regions:
  camp: [a1, b1]
  wide: camp or rank(2)
  fixed: { cells: [a1], absolute: true }
routes:
  lane: [a1, a2, a1, b1]
pieces:
  man: { symbol: M, moves: { step: forward_left } }
state:
  home: { per: piece, type: seat, frame: true }
  marks: { per: piece, range: 0..3 }
actions:
  pass: {}
  camp: { choose: { at: camp } }
  wide: { choose: { at: wide - camp } }
  fixed: { choose: { at: fixed or d1 } }
  lane:
    choose:
      index: 2..4
      at: lane[index]
  convert:
    if: b2 in enemy
    do: [b2.home = a, b2.marks = 2, b2.owner = me]
  inspect:
    choose:
      at: occupied where it.marks == 2
setup: { board: 4/4/1M2/4 }
examples:
  the_second_seat:
    moves: pass
    expect:
      actions:
        [
          pass,
          convert,
          camp d4,
          camp c4,
          wide a3,
          wide b3,
          wide c3,
          wide d3,
          fixed a1,
          fixed d1,
          lane 2 d4,
          lane 3 c4,
        ]
  a_piece_keeps_its_frame_and_fields_with_a_new_owner:
    moves: pass; convert; pass; move b2 a3
    expect: { board: { a3: m }, legal: [inspect a3] }
