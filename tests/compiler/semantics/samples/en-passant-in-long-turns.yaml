extends: chess
state:
  second: { type: boolean, lasts: turn }
amend:
  all:
    do:
      if: not second
      then: [second = true, again]
examples:
  outlasts_the_movers_next_action:
    moves: e2e4; e4e5; d7d5; h7h6; e5d6
    expect: { board: { d5: none } }
  but_not_the_capturers:
    moves: e2e4; e4e5; d7d5; h7h6; a2a3
    expect: { illegal: [move e5 d6] }
  nor_the_pawns_own:
    moves: e2e4; e4e5; d7d5; d5d4
    expect: { illegal: [move e5 d6] }
  ones_own_pawn_is_no_victim:
    moves: e2e4
    expect: { illegal: [move d2 e3] }
