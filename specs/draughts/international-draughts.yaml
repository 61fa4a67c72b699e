name: International draughts
about: |
  Each side has twenty men on the dark squares of a 10 by 10 board, and White moves first. A man steps one square
  diagonally forward, and captures by jumping an adjacent enemy, forward or backward. A king flies any distance
  along a free diagonal, and captures a distant piece by landing on any free square behind it. Capturing is
  compulsory, and you must take as many pieces as you can, a king counting as one. Jumped pieces stay on the board
  until the turn ends and cannot be jumped twice. A man is crowned only if it ends its turn on the far rank. A
  player with no move or no pieces loses.

  The game is drawn when a position occurs for the third time, or after 25 moves each with no capture and no move
  by a man. A lone king draws after 16 moves each against three pieces that include a king, and after 5 moves each
  against one or two.

  Choices: each jump is an action of its own, and squares have algebraic names, so square 46 is a1. Draws need no
  claim, and a capture starts the lone king's count again. A position writes x for White and o for Black, with
  capitals for kings.

  Source: the moves and counts are those of Scan 3.1 (commit 7aae17e7).
seats: [white, black]
topology: { type: grid, rows: 10, cols: 10 }
frame: rotate
pieces:
  man:
    symbol: [x, o]
    value: 1
    moves:
      walk: { step: forward_diagonal, to: empty }
      take: { jump: diagonal, over: prey, action: jump }
  king:
    symbol: [X, O]
    value: 3
    moves:
      fly: { slide: diagonal, to: empty }
      swoop:
        path: diagonal ([empty] ahead)* [prey] take (ahead [empty])+
        action: jump
use:
  chain-capture: {}
  deferred-capture: {}
  crowning: { piece: man, in: rank(10), to: king }
  repetition: { times: 3 }
  quiet-moves: { limit: 50, reset_by: man }
setup:
  board: 1o1o1o1o1o/o1o1o1o1o1/1o1o1o1o1o/o1o1o1o1o1/10/10/1x1x1x1x1x/x1x1x1x1x1/1x1x1x1x1x/x1x1x1x1x1
state:
  endgame_moves: { range: 0..1000000, compared: false }
define:
  both_have_kings: all(s in seats, any(pieces(s, king)))
  has_lone_king(seat): count(pieces(seat)) == 1 and both_have_kings
  is_endgame: count(occupied) <= 4 and any(s in seats, has_lone_king(s))
actions:
  move:
    refuse: You have no piece that can make that move.
  jump:
    prefer: -count(prey)
    refuse:
      priority: You must capture when you can, and keep jumping with the same piece.
amend:
  count_endgame:
    action: move
    except: jump
    do:
      if: is_endgame
      then: endgame_moves += 1
  restart_counts:
    about: The victims leave only when the turn ends, and no draw may fall before then.
    action: jump
    do:
      - clock = 0
      - endgame_moves = 0
end:
  no_move:
    when: stuck
    lose: me
    reason: The player to move has no piece that can move.
  lone_king:
    when: endgame_moves >= (if count(occupied) == 4 then 32 else 10)
    draw: true
    adjudicated: true
    reason: The lone king has held out long enough to draw.
bot: sum(c in friend, c.value) - sum(c in prey, c.value)
notation:
  seats: [w, b]
voice:
  start: '{seats} draw up their lines, and {seat} opens.'
  action.move:
    - "{seat}'s {piece} goes from {from} to {to}."
    - '{seat} pushes {a piece} from {from} to {to}.'
  action.move piece=king:
    - "{seat}'s king glides from {from} to {to}."
    - "{seat}'s king flies from {from} to {to}."
  capture: '{seat} sweeps {a victim} off {at}.'
  crowned: "{seat}'s man is crowned on {at}, and the long diagonals open to it."
  end.no_move: '{rival} has nothing left that can move.'
  end.lone_king: The lone king has dodged for long enough, and the game is drawn.
look:
  chequer: true
  pieces: { man: disc, king: crowned-disc }
examples:
  opening:
    about: Counts of whole turns from Scan.
    expect: { perft_turns: [9, 81, 658, 4265] }
  a_man_must_capture_even_backwards:
    position: 9o/10/10/10/10/4x5/3o6/10/10/10 w
    expect: { actions: [move e5 c3] }
  the_longest_capture_is_compulsory:
    about: Two men outweigh one king.
    position: 10/10/10/10/5o4/10/1O1o6/2x7/10/10 w
    expect: { actions: [move c3 e5] }
  victims_stay_until_the_turn_ends:
    position: 9o/10/10/10/5o4/10/3o6/2x7/10/10 w
    moves: move c3 e5
    expect: { turn: white, board: { d4: o }, actions: [move e5 g7] }
  and_then_leave_together:
    position: 9o/10/10/10/5o4/10/3o6/2x7/10/10 w
    moves: move c3 e5; move e5 g7
    expect: { turn: black, board: { d4: none, f6: none } }
  a_king_lands_anywhere_behind_its_victim:
    position: 10/10/10/6o3/10/10/10/10/10/X9 w
    expect: { actions: [move a1 h8, move a1 i9, move a1 j10] }
  a_jumped_piece_blocks_the_way_back:
    position: 10/10/10/10/5o4/10/3X6/10/1o8/10 w
    moves: move d4 h8
    expect: { turn: black, board: { b2: o, f6: none } }
  a_man_that_only_passes_the_far_rank_stays_a_man:
    position: 10/2o1o5/1x8/10/10/10/10/10/9o/10 w
    moves: move b8 d10; move d10 f8
    expect: { board: { f8: x } }
  a_man_that_stops_there_is_crowned:
    position: 10/2o7/1x8/10/10/10/10/10/10/10 w
    moves: move b8 d10
    expect: { board: { d10: X }, ending: no_move, winners: [white] }
  repetition:
    position: 1O8/10/10/10/10/10/10/10/10/2X7 w
    moves: c1d2; b10a9; d2c1; a9b10; c1d2; b10a9; d2c1; a9b10
    expect: { ending: repetition, winners: [] }
  twenty_five_moves_each:
    position: 1O1O6/10/10/10/10/10/10/10/10/2X1X5 w 49 60
    moves: move c1 d2
    expect: { ending: no_progress, winners: [] }
  no_draw_in_the_middle_of_a_capture:
    position: 9o/10/10/10/5o4/10/3o6/2x7/10/10 w 49 60
    moves: move c3 e5
    expect: { over: false }
  five_moves_each_against_two_pieces:
    position: 1O8/10/10/10/10/10/10/10/10/2X1X5 w 0 60 endgame_moves=9
    moves: move c1 d2
    expect: { ending: lone_king, winners: [] }
  three_pieces_get_longer:
    position: 1O8/10/10/10/10/10/10/10/10/2X1X1x3 w 0 60 endgame_moves=30
    moves: move c1 d2
    expect: { over: false }
  sixteen_moves_each_against_three:
    position: 1O8/10/10/10/10/10/10/10/10/2X1X1x3 w 0 60 endgame_moves=30
    moves: move c1 d2; move b10 a9
    expect: { ending: lone_king, winners: [] }
