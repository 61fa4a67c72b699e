name: Xiangqi
about: |
  Chinese chess. Red moves first, and pieces stand on the points of nine files and ten ranks, with a river
  between the fifth rank and the sixth. The general steps along a line and the advisor along a diagonal, and
  neither leaves the palace. The elephant goes two points diagonally, unless the point between is occupied, and
  never crosses the river. The horse goes one point along a line, which must be empty, and then one diagonally
  outward. The chariot slides along lines. The cannon moves as a chariot and captures by jumping exactly one
  piece. A soldier steps forward, and once across the river sideways too. No move may leave your general attacked,
  or facing the other general on an open file. A player with no move loses, whether in check or not.

  Choices: when a position stands for the third time, a player who has checked with every move since its first
  time loses, and if both have the game is drawn. Otherwise a player who has chased one piece with every move loses,
  unless both have. A chase is a new threat to take an unprotected piece, or one of twice the chaser's worth. Generals
  and soldiers may chase, and a soldier may be chased until it crosses the river. Any other repetition draws, as does
  a chase under revision 1. Fifty moves each without a capture draw, as does a board with no piece that can cross the
  river. A position string is FEN with Red as `w`, N for the horse and B for the elephant.

  Sources: the moves are the standard ones. Chasing follows the Asian rules, as Fairy-Stockfish reads them. The counts were
  printed by Fairy-Stockfish (commit c19b5f6c).
revision: 2
seats: [red, black]
topology: { type: grid, rows: 10, cols: 9, layout: intersections }
regions:
  palace: [d1, e1, f1, d2, e2, f2, d3, e3, f3]
  home_bank: cells where rank(it) <= 5
pieces:
  general:
    symbol: K
    moves:
      walk:
        step: orthogonal
        to: palace and not friend
      fly:
        about: The threat of this capture keeps the generals from facing each other.
        slide: forward
        to: enemy
        if: to.kind == general
  advisor:
    symbol: A
    value: 4
    moves:
      step: diagonal
      to: palace and not friend
  elephant:
    symbol: B
    value: 4
    moves:
      slide: diagonal
      exactly: 2
      to: home_bank and not friend
  horse:
    symbol: N
    value: 8
    moves:
      path: orthogonal [empty] veer(1)
  chariot: { symbol: R, value: 18, moves: { slide: orthogonal } }
  cannon:
    symbol: C
    value: 9
    moves:
      roll: { slide: orthogonal, to: empty }
      fire: { hop: orthogonal, to: enemy }
  soldier:
    symbol: P
    value: 2
    moves:
      advance: { step: forward }
      sidestep: { step: sideways, from: not home_bank }
use:
  check: { royal: general }
  perpetual-check: { times: 3 }
  perpetual-chase:
    enabled: rules >= 2
    hunter: cell.value > 2
    prey: cell.value > 2 or cell.value > 0 and cell not in home_bank(cell.owner)
    dearer: to.value >= 2 * from.value
  repetition: { times: 3 }
  quiet-moves: { limit: 100 }
setup:
  board: rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR
actions:
  move:
    refuse: None of your pieces can make that move now.
end:
  stalemate:
    lose: me
    reason: The game is lost by having no move.
  dead_material:
    assumes:
      - wins_only_by(checkmate, stalemate, perpetual_check, perpetual_chase) and unchanged(checkmate, in_check, exposed)
      - all(kind in [general, advisor, elephant], is_plain(kind))
      - all(kind in [advisor, elephant], all(c in home_bank, not any(could_reach(kind, c) - home_bank)))
      - all(c in palace, all(t in could_reach(general, c), t in palace or t.file == c.file))
    when: all(c in occupied, c.kind in [general, advisor, elephant])
    draw: true
    adjudicated: true
    reason: The game is drawn because no piece can cross the river.
bot: sum(c in friend, c.value) - sum(c in enemy, c.value)
invariants:
  defenders_stay_home: all(s in seats, all(c in pieces(s, [advisor, elephant]), c in home_bank(s)))
notation:
  seats: [w, b]
  order: [board, turn, castling, en_passant, clock, move_number]
  algebraic: { check: in_check, mate: checkmate }
voice:
  start: '{seats} face each other across the river, and {seat} moves first.'
  action.move:
    - "{seat}'s {piece} goes from {from} to {to}."
    - '{seat} sends the {piece} from {from} to {to}.'
  action.move capture: "{seat}'s {piece} falls on {to} from {from} and takes {a capture.victim}."
  action.move capture piece=cannon: "{seat}'s cannon fires from {from} over its screen and takes {a capture.victim} on {to}."
  end.checkmate: "{loser}'s general is trapped in the palace, and {winner} wins."
  end.stalemate: '{loser} has no move left, and {winner} wins.'
  end.perpetual_check: '{loser} has checked round and round without pause, and {winner} wins.'
  end.perpetual_chase: '{loser} has hunted one piece round and round, and {winner} wins.'
look:
  palette: sand
  marks:
    river: { area: [a5, i6], text: 楚河　　　漢界 }
    palace: { line: [[d1, f3], [f1, d3]], each_seat: true }
    posts: { cells: [b3, h3, a4, c4, e4, g4, i4], each_seat: true, art: corners }
  pieces:
    all: token
    general: { text: [帥, 將] }
    advisor: { text: [仕, 士] }
    elephant: { text: [相, 象] }
    horse: { text: [傌, 馬] }
    chariot: { text: [俥, 車] }
    cannon: { text: [炮, 砲] }
    soldier: { text: [兵, 卒] }
examples:
  opening:
    about: Counts from Fairy-Stockfish.
    expect:
      position: rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1
      perft: [44, 1920]
  a_cannon_captures_over_one_screen:
    expect: { legal: [move b3 b10, move b3 b7], illegal: [move b3 b8, move b3 b9] }
  facing_generals_pin_a_horse:
    position: 4k4/9/9/9/9/4N4/9/9/9/4K4 w - - 0 1
    expect: { actions: [move e1 d1, move e1 e2, move e1 f1] }
  a_horse_is_blocked_at_its_leg:
    expect: { legal: [move b1 a3, move b1 c3], illegal: [move b1 d2] }
  an_elephant_is_blocked_at_its_eye_and_by_the_river:
    position: 3k5/9/9/9/9/2B6/3p5/9/9/4K4 w - - 0 1
    expect: { legal: [move c5 a3], illegal: [move c5 e3, move c5 a7, move c5 e7] }
  the_palace_holds_general_and_advisor:
    position: 5k3/9/9/9/9/9/9/3K5/9/p2A5 w - - 0 1
    expect: { actions: [move d3 d2, move d3 e3, move d1 e2] }
  a_soldier_turns_beyond_the_river:
    position: 3k5/9/9/9/6P2/2P6/9/9/9/4K4 w - - 0 1
    expect:
      legal: [move c5 c6, move g6 g7, move g6 f6, move g6 h6]
      illegal: [move c5 b5, move g6 g5]
  checkmate:
    position: 3k5/9/9/9/9/R8/9/9/9/4K4 w - - 0 1
    moves: a5d5
    expect: { ending: checkmate, winners: [red] }
  stalemate_loses:
    position: 3k5/9/R8/9/9/9/9/9/9/4K4 w - - 0 1
    moves: a8a9
    expect: { ending: stalemate, winners: [red] }
  perpetual_check_loses:
    position: 3k5/R8/9/9/9/9/9/9/9/5K3 w - - 0 1
    moves: a9a10; d10d9; a10a9; d9d10; a9a10; d10d9; a10a9; d9d10
    expect: { ending: perpetual_check, winners: [black] }
  checks_stay_out_of_the_position_string:
    position: 3k5/R8/9/9/9/9/9/9/9/5K3 w - - 0 1
    moves: a9a10
    expect: { position: R2k5/9/9/9/9/9/9/9/9/5K3 b - - 1 1 }
  check_on_every_other_move_draws:
    position: 3k5/9/R8/9/9/9/9/9/9/5K3 w - - 0 1
    moves: a8a10; d10d9; a10a8; d9d10; a8a10; d10d9; a10a8; d9d10
    expect: { ending: repetition, winners: [] }
  a_perpetual_chase_loses:
    position: 3k5/9/c8/9/9/9/1R7/9/9/5K3 w - - 0 1
    moves: b4a4; a8b8; a4b4; b8a8; b4a4; a8b8; a4b4; b8a8
    expect: { ending: perpetual_chase, winners: [black] }
  the_chaser_loses_on_its_own_move_too:
    position: 3k5/9/c8/9/9/9/R8/9/9/5K3 b - - 0 1
    moves: a8b8; a4b4; b8a8; b4a4; a8b8; a4b4; b8a8; b4a4
    expect: { ending: perpetual_chase, winners: [black] }
  a_protected_piece_is_not_chased:
    position: 3k5/9/c7r/9/9/9/1R7/9/9/5K3 w - - 0 1
    moves: b4a4; a8b8; a4b4; b8a8; b4a4; a8b8; a4b4; b8a8
    expect: { ending: repetition, winners: [] }
  a_cannon_chases_a_protected_chariot:
    position: 3k5/9/r7r/9/PP7/9/9/1C7/9/5K3 w - - 0 1
    moves: b3a3; a8b8; a3b3; b8a8; b3a3; a8b8; a3b3; b8a8
    expect: { ending: perpetual_chase, winners: [black] }
  an_offer_to_exchange_is_no_chase:
    position: 3k5/9/r8/9/9/9/1R7/9/9/5K3 w - - 0 1
    moves: b4a4; a8b8; a4b4; b8a8; b4a4; a8b8; a4b4; b8a8
    expect: { ending: repetition, winners: [] }
  a_soldier_may_chase:
    position: 3k5/9/c8/1P7/9/9/9/9/9/5K3 w - - 0 1
    moves: b7a7; a8b8; a7b7; b8a8; b7a7; a8b8; a7b7; b8a8
    expect: { ending: repetition, winners: [] }
  fifty_moves:
    position: 3k5/9/9/9/P8/9/9/9/9/5K3 w - - 99 80
    moves: a6a7
    expect: { ending: fifty_moves, winners: [] }
  no_piece_can_cross:
    position: 3k5/9/9/9/9/9/9/4p4/9/2B2K3 w - - 0 1
    moves: c1e3
    expect: { ending: dead_material, winners: [] }
  a_general_left_facing_would_be_taken:
    position: 4k4/9/9/p8/9/9/9/9/9/4K4 w - - 0 1
    moves: e1e10
    expect: { board: { e10: K } }
