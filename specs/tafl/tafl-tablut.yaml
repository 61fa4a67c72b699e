extends: tafl-brandubh
name: Tablut
about: |
  Sixteen attackers, who move first, besiege a king and eight defenders on a 9 by 9 board. Every piece slides like
  a rook over empty squares. Nothing may stop on the central throne, not even the king once he has left it. You
  capture an enemy by moving so that it stands between your piece and either another of yours or the empty throne,
  along a rank or file. The king captures like any defender, and moving in between two enemies is safe. Taking the
  king needs four attackers on the throne and three beside it. The defenders win when he reaches any edge square,
  and the attackers when they capture him.

  Choices: two attackers take the king anywhere else. A side with no move loses, and the third occurrence of a
  position is a draw. The sources differ on three rules, which are options and on by default: `cross_throne`,
  `throne_capture` and `ring`.

  Sources: the defaults and counts are those of OpenTafl (commit 6895051d). The other readings draw on Tablut.lud
  in Ludii and the rules of Moddable Games.
options:
  cross_throne:
    about: Pieces may slide across the empty throne.
    default: true
  throne_capture:
    about: A defender is captured against the enthroned king when attackers hold the king's other three sides.
    default: true
  ring:
    about: The attackers also win by cutting every defender off from the edge.
    default: true
topology: { rows: 9, cols: 9 }
pieces:
  soldier:
    moves: { slide: orthogonal, to: empty - throne }
  king:
    moves: { slide: orthogonal, to: empty - throne }
use:
  tafl:
    escape: edge
    hostile: throne where it in empty or is_pinned_to(it, victim)
    strong: throne or neighbours(throne)
    ring: options.ring
setup:
  board: 3ttt3/4t4/4T4/t3T3t/ttTTKTTtt/t3T3t/4T4/4t4/3ttt3
define:
  is_pinned_to(cell, victim): options.throne_capture and all(c in neighbours(cell), c == victim or c in friend)
actions:
  move:
    if: options.cross_throne or not any(between(from, to) and throne)
voice:
  start: 'The Muscovites surround the Swedish king, and {seat} moves first.'
  action.move seat=attackers:
    - "{seat}'s Muscovite rides from {from} to {to}."
    - '{seat} bars another road, from {from} to {to}.'
  action.move seat=defenders:
    - "{seat}'s Swede rides from {from} to {to}."
    - '{seat} sends a Swede from {from} to {to}.'
  end.escaped: The king reaches open country on {to}.
  end.king_taken: The Swedes have lost their king.
look:
  palette: sand
  marks: { refuges: null }
examples:
  opening:
    about: Counts from OpenTafl.
    expect: { perft: [80, 4400] }
  the_king_crosses_the_throne_but_does_not_return:
    position: t8/9/9/9/3K5/9/9/9/9 d
    expect: { legal: [move d5 f5], illegal: [move d5 e5] }
  the_throne_may_be_a_wall:
    options: { cross_throne: false }
    position: t8/9/9/9/3K5/9/9/9/9 d
    expect: { legal: [move d5 c5], illegal: [move d5 f5] }
  one_move_takes_three:
    position: 9/2t6/2T6/tT1Tt4/9/9/6K2/9/2t6 a
    moves: move c1 c6
    expect: { board: { b6: none, c7: none, d6: none } }
  the_empty_throne_is_hostile:
    position: 9/9/9/9/9/4T4/t8/6K2/9 a
    moves: move a3 e3
    expect: { board: { e4: none } }
  the_enthroned_king_shelters_a_defender:
    position: 9/9/9/9/3tKt3/4T4/t8/9/9 a
    moves: move a3 e3
    expect: { board: { e4: T } }
  unless_he_is_held_on_three_sides:
    position: 9/9/9/4t4/3tKt3/4T4/t8/9/9 a
    moves: move a3 e3
    expect: { board: { e4: none }, over: false }
  the_shelter_may_be_absolute:
    options: { throne_capture: false, ring: false }
    position: 9/9/9/4t4/3tKt3/4T4/t8/9/9 a
    moves: move a3 e3
    expect: { board: { e4: T } }
  four_take_the_king_on_the_throne:
    position: 9/9/9/4t4/3tKt3/t8/9/9/9 a
    moves: move a4 e4
    expect: { ending: king_taken, winners: [attackers] }
  two_are_too_few_beside_the_throne:
    position: 9/9/9/3tK3t/9/9/9/9/9 a
    moves: move i6 f6
    expect: { over: false }
  three_take_him_there:
    position: 9/9/t8/3tKt3/9/9/2T6/9/9 a
    moves: move a7 e7
    expect: { ending: king_taken, winners: [attackers] }
  two_take_him_elsewhere:
    position: 9/9/1tK5t/9/9/9/9/9/9 a
    moves: move i7 d7
    expect: { ending: king_taken, winners: [attackers] }
  any_edge_square_wins:
    position: t8/9/9/9/4K4/9/9/9/9 d
    moves: move e5 e1
    expect: { ending: escaped, winners: [defenders] }
  a_ring:
    position: 9/9/4t4/3t1t3/3tKt3/t8/9/9/9 a
    moves: move a4 e4
    expect: { ending: encircled, winners: [attackers] }
  a_ring_may_be_played_out:
    options: { ring: false }
    position: 9/9/4t4/3t1t3/3tKt3/t8/9/9/9 a
    moves: move a4 e4
    expect: { actions: [move e5 e6] }
  a_side_with_no_move_loses:
    position: 9/1Tt6/9/3K5/9/9/9/9/9 d
    moves: move d6 d8
    expect: { ending: no_move, winners: [defenders] }
  repetition:
    moves: d1c1; e7d7; c1d1; d7e7; d1c1; e7d7; c1d1; d7e7
    expect: { ending: repetition, winners: [] }
