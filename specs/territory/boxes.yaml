name: Dots and Boxes
about: |
  Red and Blue take turns to draw a line between two neighbouring dots, Red first. Whoever draws the fourth side of
  a box claims it and must draw again. When every line is drawn, the seat with more boxes wins. The field has five
  boxes each way, so there is no draw.

  Source: Édouard Lucas described the game in 1889. A move names a box and one of its sides, as in `draw a1_n`.
seats: [red, blue]
topology: { type: grid, rows: 5, cols: 5 }
pieces: { line: { on: edge }, box: {} }
actions:
  draw:
    choose: { at: edges and empty }
    do:
      - put(line, at)
      - for: c in cells(at) where all(e in edges(it), e in occupied)
        do: ['put(box, c)', again]
    refuse: Draw a line between two neighbouring dots that no line joins yet.
score: count(pieces(me, box))
end:
  field_full: { when: not any(empty), win: highest score }
show: { boxes: { number: score } }
voice:
  start: '{seats} lean over a field of dots, and {seat} takes the pencil.'
  action.draw:
    - '{seat} draws the line {at}.'
    - '{seat} joins two dots along {at}.'
  end.field_full: The last box is closed, and {winners} has claimed the most.
look:
  palette: paper
  marks:
    dots: { cells: corners, art: dot }
  pieces:
    box: { size: 0.7 }
examples:
  opening:
    about: Any of the 60 lines, and then any of the rest.
    expect: { perft: [60, 3540, 205320] }
  a_side_has_a_name_from_each_box:
    moves: draw a2_s
    expect: { illegal: [draw a1_n], turn: blue }
  the_fourth_side_claims_and_goes_again:
    moves: a1_n; a1_e; a1_s; a1_w
    expect: { board: { a1: b }, turn: blue }
  one_line_closes_two_boxes:
    position: 5/5/5/5/5 r edges=L:a1_n|a1_s|a1_w+l:b1_n|b1_s|b1_e
    moves: a1_e
    expect: { board: { a1: B, b1: B }, turn: red }
  the_most_boxes_win:
    position: BBBBB/BBBBB/BBBbb/bbbbb/1bbbb b edges=L:a1_n|a1_s|a1_w
    moves: a1_e
    expect: { ending: field_full, winners: [red] }
