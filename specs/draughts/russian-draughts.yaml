extends: international-draughts
name: Russian draughts
about: |
  Also called shashki. Each side has twelve men on the dark squares of an 8 by 8 board, and White moves first. A
  man steps one square diagonally forward, and captures by jumping an adjacent enemy, forward or backward. A king
  flies any distance along a free diagonal, and captures a distant piece by landing on a free square behind it,
  which must be one where it can go on if there is any. Capturing is compulsory and the piece must jump on while it
  can, but you may choose any capture. Jumped pieces stay on the board until the turn ends and cannot be jumped
  twice. A man is crowned as soon as it reaches the far rank, and goes on capturing as a king. A player with no
  move or no pieces loses.

  The game is drawn when a position occurs for the third time, or after 15 moves each with no capture and no move
  by a man. Once both sides have kings, it is drawn when there has been no capture or crowning for 5 moves each
  with two or three pieces on the board, 30 with four or five, or 60 with six or seven. A lone king also draws
  after 15 such moves each against three or more kings, or by holding the long diagonal for 5 moves each against
  three pieces.

  Choices: each jump is an action of its own. Federations differ on the draws, and here none needs a claim.

  Source: the counts are those published with Rein Halbersma's dctl.
topology: { rows: 8, cols: 8 }
regions:
  long_diagonal: [a1, b2, c3, d4, e5, f6, g7, h8]
use:
  crowning: { in: rank(8) }
  quiet-moves: { limit: 30 }
setup:
  board: 1o1o1o1o/o1o1o1o1/1o1o1o1o/8/8/x1x1x1x1/1x1x1x1x/x1x1x1x1
state:
  diagonal_moves: { range: 0..1000000, compared: false }
define:
  is_endgame: both_have_kings
  endgame_limit: if count(occupied) <= 3 then 10 else if count(occupied) <= 5 then 60 else 120
  holds_diagonal(seat): count(occupied) == 4 and has_lone_king(seat) and any(pieces(seat) and long_diagonal)
  goes_on(from, victim, to): suppose(take_jumped(victim), move(from, to), any(reach(to, swoop) - to))
  landings(from, victim, direction): run(victim, direction, empty or from) - from
  # On a board that wraps, a king may come at one victim from two sides.
  is_last_jump(from, victim, to): >-
    any(d in diagonal, beyond(from, d, empty) == victim and to in landings(from, victim, d)
    and not any(c in landings(from, victim, d), goes_on(from, victim, c)))
actions:
  jump: { prefer: null }
amend:
  land_to_go_on:
    action: jump
    if: from.kind == man or goes_on(from, first(taken), to) or is_last_jump(from, first(taken), to)
  crown_at_once:
    action: jump
    do:
      if: to.kind == man and to in rank(8)
      then:
        - to.kind = king
        - emit(crowned, at = to)
        - if: can(jump)
          then: again
on:
  restart_on_crowning:
    event: crowned
    do: endgame_moves = 0
  count_diagonal:
    event: turn_end
    do: diagonal_moves = if any(s in seats, holds_diagonal(s)) then min(diagonal_moves + 1, endgame_moves) else 0
end:
  lone_king:
    when: >-
      any(s in seats, has_lone_king(s) and
      (diagonal_moves >= 10 or (endgame_moves >= 30 and count(pieces(rival(s), king)) >= 3)))
  unchanged_balance:
    when: count(occupied) <= 7 and endgame_moves >= endgame_limit
    draw: true
    adjudicated: true
    reason: The game is drawn after too many moves with no capture or crowning.
voice:
  start: '{seats} lay out the shashki, and {seat} opens.'
  crowned: "{seat}'s man is turned over on {at} and becomes a damka."
  end.unchanged_balance: Nothing has been taken or crowned for too long, and the game is drawn.
look:
  palette: clay
examples:
  opening:
    about: Counts of whole turns from dctl.
    expect: { perft_turns: [7, 49, 302, 1469, 7482] }
  any_capture_may_be_chosen:
    position: 8/8/5o2/8/1o1o4/2x5/8/8 w
    expect: { actions: [move c3 a5, move c3 e5] }
  a_man_crowned_in_a_capture_must_land_where_it_can_go_on:
    position: 8/6o1/7x/2o5/8/8/3o4/8 w
    moves: move h6 f8
    expect: { board: { f8: X }, actions: [move f8 b4] }
  that_capture_is_the_only_turn:
    position: 8/6o1/7x/2o5/8/8/3o4/8 w
    expect: { perft_turns: [1] }
  it_takes_all_three:
    position: 8/6o1/7x/2o5/8/8/3o4/8 w
    moves: move h6 f8; move f8 b4; move b4 e1
    expect: { ending: no_move, winners: [white], board: { e1: X } }
  a_king_that_cannot_go_on_lands_anywhere:
    position: 8/8/8/4o3/8/8/8/X7 w
    expect: { actions: [move a1 f6, move a1 g7, move a1 h8] }
  a_step_crowns_too:
    position: 8/x7/7o/8/8/8/8/8 w 0 60 endgame_moves=3
    moves: move a7 b8
    expect: { board: { b8: X }, variables: { endgame_moves: 0 } }
  repetition:
    position: 1O6/8/8/8/8/8/8/2X5 w
    moves: c1d2; b8a7; d2c1; a7b8; c1d2; b8a7; d2c1; a7b8
    expect: { ending: repetition, winners: [] }
  fifteen_moves_each:
    position: 1O1O4/8/8/8/8/8/8/2X1X3 w 29 60
    moves: move c1 d2
    expect: { ending: no_progress, winners: [] }
  three_pieces_draw_in_five:
    position: 1O6/8/8/8/8/8/8/2X1X3 w 0 60 endgame_moves=9
    moves: move c1 d2
    expect: { ending: unchanged_balance, winners: [] }
  four_pieces_draw_in_thirty:
    position: 1O1O4/8/8/8/8/8/8/2X1X3 w 0 60 endgame_moves=59
    moves: move c1 d2
    expect: { ending: unchanged_balance, winners: [] }
  six_pieces_draw_in_sixty:
    position: 1O1O1o2/8/8/8/8/8/8/2X1X1x1 w 0 90 endgame_moves=119
    moves: move c1 d2
    expect: { ending: unchanged_balance, winners: [] }
  three_kings_get_fifteen_moves:
    position: 1O6/8/8/8/8/8/8/2X1X1X1 w 0 60 endgame_moves=29
    moves: move c1 d2
    expect: { ending: lone_king, winners: [] }
  the_long_diagonal_draws_in_five:
    position: 7O/8/8/8/8/8/8/2X1X1x1 w 0 60 endgame_moves=9 diagonal_moves=9
    moves: move c1 d2
    expect: { ending: lone_king, winners: [] }
