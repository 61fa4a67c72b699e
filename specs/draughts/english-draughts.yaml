name: English draughts
about: |
  Also called American checkers. Each side has twelve men on the dark squares, and Black starts from ranks 1
  to 3. A man steps one square diagonally forward, and captures by jumping forward over an adjacent enemy. A
  king does both in all four diagonal directions. Capturing is compulsory and the piece must jump on while it
  can, but you may choose any capture. A man that reaches the far rank is crowned, which ends the turn. A player
  with no move or no pieces loses.

  Choices: each jump is an action of its own, so c3-e5-g7 is `move c3 e5` and then `move e5 g7`. The game is
  drawn at once when a position occurs for the third time, or after forty moves each with no capture and no
  move by a man.

  Source: the moves and counts are those of OpenSpiel's checkers (commit 112b7770), which has another draw rule.
seats: [black, white]
topology: { type: grid, rows: 8, cols: 8 }
frame: rotate
pieces:
  man:
    symbol: M
    value: 2
    moves:
      walk: { step: forward_diagonal, to: empty }
      take: { jump: forward_diagonal, action: jump }
  king:
    symbol: K
    value: 3
    moves:
      walk: { step: diagonal, to: empty }
      take: { jump: diagonal, action: jump }
use:
  chain-capture: {}
  crowning: { piece: man, in: rank(8), to: king }
  repetition: { times: 3 }
  quiet-moves: { limit: 80, reset_by: man }
setup:
  board: 1m1m1m1m/m1m1m1m1/1m1m1m1m/8/8/M1M1M1M1/1M1M1M1M/M1M1M1M1
actions:
  move:
    refuse: None of your pieces can make that move now. Only the piece that has just jumped may jump on.
end:
  no_move:
    when: stuck
    lose: me
    reason: The player to move has no piece that can move.
bot: sum(c in friend, c.value) - sum(c in enemy, c.value)
notation:
  seats: [b, w]
voice:
  start: '{seats} set the men on the dark squares, and {seat} leads off.'
  action.move:
    - '{seat} slides {a piece} from {from} to {to}.'
    - "{seat}'s {piece} edges from {from} to {to}."
  action.move capture:
    - "{seat}'s {piece} hops from {from} to {to} and lifts the {capture.victim} off {capture.at}."
    - '{seat} clacks {a piece} from {from} over the {capture.victim} on {capture.at} to {to}.'
  crowned: 'A second piece is stacked on {at}, and {seat} has a king.'
  end.no_move: '{rival} has nothing left that can move.'
look:
  palette: green
  chequer: true
  pieces: { man: disc, king: crowned-disc }
examples:
  opening:
    about: Counts of whole turns from OpenSpiel.
    expect: { perft_turns: [7, 49, 302, 1469] }
  capturing_is_compulsory:
    moves: move c3 d4; move f6 e5
    expect: { actions: [move d4 f6] }
  any_capture_may_be_chosen:
    position: 7m/8/5m2/8/1m1m4/M1M5/8/8 b
    expect: { actions: [move a3 c5, move c3 a5, move c3 e5] }
  the_same_piece_jumps_on:
    position: 7m/8/5m2/8/1m1m4/M1M5/8/8 b
    moves: move c3 e5
    expect: { turn: black, actions: [move e5 g7], board: { d4: none } }
  crowning_ends_the_turn:
    position: 8/2m1m3/1M6/8/8/8/8/8 b
    moves: move b6 d8
    expect: { turn: white, board: { d8: K, e7: m } }
  a_man_does_not_capture_backwards:
    position: 8/8/8/4M3/3m4/8/8/8 b
    expect: { actions: [move e5 d6, move e5 f6] }
  a_king_takes_the_last_piece_backwards:
    position: 8/8/8/4K3/3m4/8/8/8 b
    moves: move e5 c3
    expect: { ending: no_move, winners: [black] }
  a_blocked_player_loses:
    position: 8/8/8/8/8/8/7m/M5M1 b
    moves: move a1 b2
    expect: { ending: no_move, winners: [black] }
  repetition:
    position: 1k6/8/8/8/8/8/8/6K1 b
    moves: g1h2; b8a7; h2g1; a7b8; g1h2; b8a7; h2g1; a7b8
    expect: { ending: repetition, winners: [] }
  forty_moves_each:
    position: 1k6/8/8/8/8/8/8/6K1 b 79 60
    moves: move g1 h2
    expect: { ending: no_progress, winners: [] }
