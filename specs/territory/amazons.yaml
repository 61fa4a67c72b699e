name: Amazons
about: |
  Each side has four amazons on a 10 by 10 board, and White moves first. On your turn move an amazon like a chess
  queen, and then shoot an arrow from it, also like a queen. The arrow blocks its square for the rest of the game.
  Neither may cross or land on an amazon or an arrow, but the arrow may use the square just left. Nothing is
  captured. A player who cannot move loses.

  Choice: a turn is two actions, as in `move d1 d7` and then `shoot g7`.

  Source: the rules and counts are those of Fairy-Stockfish (commit c19b5f6c) and OpenSpiel (commit 112b7770).
seats: [white, black]
topology: { type: grid, rows: 10, cols: 10 }
pieces:
  amazon:
    symbol: Q
    moves: { slide: all, to: empty }
  arrow: { symbol: '*', neutral: true }
setup:
  board: 3q2q3/10/10/q8q/10/10/Q8Q/10/10/3Q2Q3
state:
  archer: { type: cell, lasts: turn }
define:
  flight: { slide: all }
  room(seat): sum(c in pieces(seat), count(reach(c, flight) and empty))
actions:
  move:
    if: archer == none
    do:
      - move(from, to)
      - archer = to
      - again
    refuse: Move an amazon in a straight line over empty squares, and then shoot.
  shoot:
    if: archer != none
    choose:
      to: reach(archer, flight) and empty
    do: put(arrow, to)
    refuse: Shoot from the amazon that has just moved, in a straight line over empty squares.
    prompt: Shoot an arrow from the amazon that moved.
end:
  no_move:
    when: stuck
    lose: me
    reason: The player to move has no amazon that can move.
bot: room(me) - room(rival)
notation:
  seats: [w, b]
  order: [board, turn, castling, en_passant, clock, move_number]
voice:
  start: 'The amazons of {seats} string their bows, and {seat} rides first.'
  action.move:
    - "{seat}'s {piece} gallops from {from} to {to}."
    - "{seat}'s {piece} wheels from {from} to {to}."
  action.shoot:
    - Her arrow sets {to} alight.
    - She looses an arrow, and {to} burns.
  end.no_move: "{rival}'s amazons are walled in by fire."
look:
  chequer: true
  pieces: { amazon: queen, arrow: flame }
examples:
  opening:
    about: The count of whole turns from Fairy-Stockfish.
    expect: { perft_turns: [2176] }
  the_amazon_that_moved_must_shoot:
    moves: move d1 d7
    expect:
      turn: white
      legal: [shoot d1, shoot g7]
      illegal: [shoot j7, shoot g2, move g1 g2]
  an_arrow_blocks:
    moves: move d1 d7; shoot g7
    expect:
      board: { g7: '*' }
      legal: [move g10 g8]
      illegal: [move g10 g7, move g10 g6]
  a_walled_in_player_loses:
    position: q*8/1*8/10/10/10/10/10/10/10/Q9 w
    moves: move a1 a2; shoot a9
    expect: { ending: no_move, winners: [white] }
