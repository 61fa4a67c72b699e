name: Mover in the position
about: A position string keeps `mover` if a choice reads it. The first turn is one mark in the centre, and the others are two.
seats: [cross, nought]
topology: { type: grid, rows: 1, cols: 5 }
notation: { seats: [x, o] }
pieces:
  mark: { symbol: X }
actions:
  place:
    choose:
      to: if mover == none then centre else empty
    do:
      - put(mark, to)
      - if: mover == rival
        then: again
end:
  full: { when: stuck, draw: true }
examples:
  nobody_has_moved:
    expect: { position: 5 x mover=- }
  the_seat_before_goes_unsaid:
    moves: place c1
    expect: { position: 2X2 o }
  in_the_middle_of_a_turn:
    moves: place c1; place a1
    expect: { position: x1X2 o mover=nought }
  the_start_is_read_back:
    position: 5 x mover=-
    expect: { actions: [place c1] }
  so_is_half_a_turn:
    position: x1X2 o mover=nought
    moves: place b1
    expect: { turn: cross }
