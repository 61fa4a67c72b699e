name: Brandubh
about: |
  Eight attackers, who move first, besiege a king and four defenders on a 7 by 7 board. Every piece slides like a
  rook over empty squares. Only the king may stop on the central throne or a corner, and any piece may cross the
  empty throne. You capture an enemy by moving so that it stands between your piece and either another of yours or
  a corner, along a rank or file. The king captures like any defender, and moving in between two enemies is safe.
  The defenders win when the king reaches a corner, and the attackers when they capture him.

  Choices: the throne is hostile to nobody. Two attackers take the king like any other piece, even on the throne.
  A ring around the defenders does not end the game. A side with no move loses, and the third occurrence of a
  position is a draw.

  Source: the moves and counts are those of OpenTafl's Brandub (commit 6895051d).
seats: [attackers, defenders]
topology: { type: grid, rows: 7, cols: 7 }
frame: shared
regions:
  throne: centre
pieces:
  soldier:
    symbol: [t, T]
    value: 1
    moves: { slide: orthogonal, to: empty - throne - corners }
  king:
    symbol: [k, K]
    moves: { slide: orthogonal, to: empty }
use:
  tafl: { king: king, escape: corners, hostile: corners }
  repetition: { times: 3 }
setup:
  board: 3t3/3t3/3T3/ttTKTtt/3T3/3t3/3t3
actions:
  move:
    refuse: Slide along a rank or file to an empty square where that piece may stop.
bot: count(friend) - count(enemy)
notation:
  seats: [a, d]
voice:
  start: 'The raiders close in on the high seat, and {seat} moves first.'
  action.move seat=attackers:
    - "{seat}'s raider steals from {from} to {to}."
    - '{seat} tightens the net, from {from} to {to}.'
  action.move seat=defenders:
    - "{seat}'s guard strides from {from} to {to}."
    - '{seat} sends a guard from {from} to {to}.'
  action.move seat=defenders piece=king:
    - "{seat}'s king slips from {from} to {to}."
    - "{seat}'s king breaks from {from} to {to}."
  capture: '{a victim} on {at} {times|falls|fall} to {seat}.'
  capture victim=king: The king is seized on {at}.
  end.escaped: The king is out of the ring and away.
  end.king_taken: The high seat stands empty.
  end.encircled: The ring has closed round every defender.
  end.no_move: '{rival} has no piece that can stir.'
look:
  seats: [black, white]
  marks:
    throne: { cells: throne, fill: red, art: crown, size: 0.7 }
    refuges: { cells: corners, fill: brown, art: rosette, size: 0.8 }
  pieces: { soldier: shield }
examples:
  opening:
    about: Counts from OpenTafl.
    expect: { perft: [40, 960, 39512] }
  soldiers_cross_the_throne_but_stop_on_no_marked_square:
    position: 7/7/5K1/t6/7/7/7 a
    expect:
      legal: [move a4 e4]
      illegal: [move a4 d4, move a4 a1]
  capture_against_a_corner:
    position: 1T5/7/2t4/7/4K2/t6/7 a
    moves: move c5 c7
    expect: { board: { b7: none } }
  the_throne_is_not_hostile:
    position: 7/t6/3T3/7/7/5K1/7 a
    moves: move a6 d6
    expect: { board: { d5: T } }
  moving_between_enemies_is_safe:
    position: 7/1t1t3/7/2T4/7/5K1/7 d
    moves: move c4 c6
    expect: { board: { c6: T } }
  two_take_the_king_on_the_throne:
    position: 7/3t3/7/2tK3/7/4t2/1T5 a
    moves: move e2 e4
    expect: { ending: king_taken, winners: [attackers] }
  the_king_escapes:
    position: 7/7/K6/7/7/4t2/7 d
    moves: move a5 a7
    expect: { ending: escaped, winners: [defenders] }
  the_king_takes_the_last_attacker:
    position: 7/1Tt4/7/3K3/7/7/7 d
    moves: move d4 d6
    expect: { ending: no_move, winners: [defenders] }
  repetition:
    moves: d1c1; d5c5; c1d1; c5d5; d1c1; d5c5; c1d1; c5d5
    expect: { ending: repetition, winners: [] }
