extends: tafl-brandubh
name: Copenhagen Hnefatafl
about: |
  Twenty-four attackers, who move first, besiege a king and twelve defenders on an 11 by 11 board. Every piece
  slides like a rook over empty squares. Only the king may stop on the central throne or a corner, and any piece
  may cross the empty throne. You capture a soldier by moving so that it stands between your piece and another of
  yours, a corner or the empty throne, along a rank or file. The king captures like any defender. A row of two or
  more enemies along the edge, each with one of your pieces in front of it, is a shieldwall. It falls when you
  move to one end and the other is closed by your piece or a corner, though a king in it survives.

  The attackers win by closing in the king on all four sides, of which the throne may be one, so he is safe on the
  edge. They also win by cutting every defender off from the edge. The defenders win when the king reaches a
  corner, or stands on the edge, able to move, inside a wall that can never be broken. A side with no move loses.

  Choices: endless repetition loses for the defenders, and that means the third occurrence of a position. A wall
  is tested by letting the attackers flood every square that they can reach, dropping each defender whom they could
  then capture, and flooding again until none falls. It holds if they never come next to the king.

  Sources: the Copenhagen rules at aagenielsen.dk and in dcampbell24/hnefatafl. The counts are those of OpenTafl
  (commit 6895051d).
topology: { rows: 11, cols: 11 }
use:
  tafl:
    hostile: corners or (throne and empty)
    strong: cells
    ring: true
setup:
  board: 3ttttt3/5t5/11/t4T4t/t3TTT3t/tt1TTKTT1tt/t3TTT3t/t4T4t/11/5t5/3ttttt3
define:
  is_shieldwall(row, end): >-
    count(row) >= 2 and (end in friend or end in corners) and all(c in row, c in edge and any((neighbours(c) - edge) and friend))
  is_breakable(cell, outside): >-
    any(d in orthogonal, step(cell, d) in outside and step(cell, reverse(d)) in (outside or corners or (throne and empty)))
  is_fort(keep):
    - let wall = pieces(defenders, soldier)
    - let outside = pieces(attackers)
    - let gaps = border(outside) - wall - keep - corners
    - while: any(gaps) and keep not in border(outside)
      do:
        - outside += gaps
        - wall -= wall where is_breakable(it, outside)
        - gaps = border(outside) - wall - keep - corners
    - return keep not in border(outside)
amend:
  shieldwall:
    action: move
    do:
      if: to in edge
      then:
        for: direction in orthogonal
        do:
          - let row = run(to, direction, enemy)
          - if: is_shieldwall(row, beyond(to, direction, enemy))
            then: capture(row - pieces(king))
end:
  exit_fort:
    assumes: walls_hold
    when: mover == defenders and any(k in pieces(king), k in edge - corners and any(neighbours(k) and empty) and is_fort(k))
    win: defenders
    reason: The king stands on the edge in a fort that cannot be broken.
  repetition:
    win: attackers
    reason: Repetition loses for the defenders.
voice:
  start: 'The host closes on the hall from four sides, and {seat} moves first.'
  action.move seat=attackers:
    - "{seat}'s axeman runs from {from} to {to}."
    - '{seat} shifts the siege line, from {from} to {to}.'
  action.move seat=defenders:
    - "{seat}'s housecarl strides from {from} to {to}."
    - '{seat} moves a shield from {from} to {to}.'
  end.exit_fort: The king stands at the edge behind a wall that cannot be broken.
look:
  palette: slate
examples:
  opening:
    about: Counts from OpenTafl.
    expect: { perft: [116, 6788] }
  only_the_king_stops_on_the_throne:
    position: 1t9/11/11/11/11/3T1K5/11/11/11/11/11 d
    moves: move f6 f8; move b11 c11
    expect:
      legal: [move f8 f6, move d6 g6]
      illegal: [move d6 f6]
  the_empty_throne_is_hostile:
    position: 11/11/2K8/11/11/11/5T5/t10/11/11/11 a
    moves: move a4 f4
    expect: { board: { f5: none } }
  the_enthroned_king_shelters_a_defender:
    position: 11/11/11/11/11/5K5/5T5/t10/11/11/11 a
    moves: move a4 f4
    expect: { board: { f5: T } }
  a_shieldwall:
    position: 11/11/11/11/11/5K5/11/11/6t4/3ttt5/2tTTT5 a
    moves: move g3 g1
    expect: { board: { d1: none, e1: none, f1: none } }
  a_shieldwall_closed_by_a_corner:
    position: 11/11/11/11/11/5K5/11/11/3t7/1tt8/1TT8 a
    moves: move d3 d1
    expect: { board: { b1: none, c1: none } }
  a_row_with_an_open_front_stands:
    position: 11/11/11/11/11/5K5/11/11/6t4/3t1t5/2tTTT5 a
    moves: move g3 g1
    expect: { board: { d1: T, e1: T, f1: T } }
  the_king_survives_a_shieldwall:
    position: 11/11/11/11/11/11/11/11/6t4/3ttt5/2tTKT5 a
    moves: move g3 g1
    expect: { board: { d1: none, e1: K, f1: none } }
  the_king_is_safe_on_the_edge:
    position: 11/11/11/11/11/8T2/11/5t5/11/11/4tKt4 a
    moves: move f4 f2
    expect: { over: false, board: { f1: K } }
  four_take_the_king:
    position: 11/11/2t8/1tKt7/11/11/11/11/11/11/2t8 a
    moves: move c1 c7
    expect: { ending: king_taken, winners: [attackers] }
  three_and_the_throne_take_him:
    position: 11/11/11/t10/4tKt4/11/11/11/11/11/11 a
    moves: move a8 f8
    expect: { ending: king_taken, winners: [attackers] }
  a_ring:
    position: 11/11/11/5t5/4t1t4/4tKt4/t10/11/11/11/11 a
    moves: move a5 f5
    expect: { ending: encircled, winners: [attackers] }
  the_king_escapes:
    position: 11/11/11/K10/11/11/11/11/11/5t5/11 d
    moves: move a8 a11
    expect: { ending: escaped, winners: [defenders] }
  an_exit_fort:
    position: 5t5/11/11/11/11/11/11/11/6T4/4TT5/3TK1T4 d
    moves: move g3 g2
    expect: { ending: exit_fort, winners: [defenders] }
  a_wall_that_can_be_broken_is_no_fort:
    about: Attackers on e3 and g3 would take f3.
    position: 5t5/11/11/11/11/11/11/5T5/11/4T1T4/4TKT4 d
    moves: move f4 f3
    expect: { over: false }
  a_king_who_cannot_move_has_no_fort:
    position: 5t5/11/11/11/11/11/11/11/6T4/4TT5/4TKT4 d
    moves: move g3 g2
    expect: { over: false }
  a_side_with_no_move_loses:
    position: 11/11/11/11/11/11/11/5t5/11/11/4tKt4 a
    moves: move f4 f2
    expect: { ending: no_move, winners: [attackers] }
  repetition_loses_for_the_defenders:
    moves: d1c1; f8e8; c1d1; e8f8; d1c1; f8e8; c1d1; e8f8
    expect: { ending: repetition, winners: [attackers] }
