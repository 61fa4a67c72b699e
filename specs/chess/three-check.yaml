name: Three-check chess
about: |
  Chess that is also won by giving check for the third time. A double check counts once.

  Choices: only bare kings are drawn for their material, since any piece can give check. A position repeats only
  with the same checks to go. A position string gives those after the en passant square, as in `3+3`.
  Lichess's form is read too, which ends with the checks given, as in `+0+0`.

  Sources: the counts were printed by Fairy-Stockfish (commit c19b5f6c).
extends: chess
use:
  dead-material: { minor: [] }
define:
  # Bare kings give no check.
  only_mate_wins: wins_only_by(checkmate, third_check) and unchanged(checkmate, in_check, exposed)
state:
  checks_to_go: { per: seat, range: 0..3, initial: 3 }
on:
  count_check:
    event: turn_end
    if: in_check(rival)
    do: checks_to_go[seat] -= 1
end:
  third_check:
    when: any(s in seats, checks_to_go[s] == 0)
    win: seats where checks_to_go[it] == 0
    reason: The game ends with the third check.
bot: sum(c in friend, c.value) - sum(c in enemy, c.value) + 3 * (checks_to_go[rival] - checks_to_go[me])
notation:
  order: [board, turn, castling, en_passant, checks_to_go, clock, move_number]
  fields:
    checks_to_go: { variable: checks_to_go }
  dialects:
    lichess:
      order: [board, turn, castling, en_passant, clock, move_number, checks_to_go]
      counts: { checks_to_go: spent }
voice:
  end.third_check: '{winner} rattles the king for the third time, and wins.'
look:
  variables:
    checks_to_go: { as: text, label: Checks to go }
examples:
  opening:
    expect: { position: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 3+3 0 1 }
  a_double_check_counts_once:
    position: 4k3/8/8/8/4N3/8/8/K3R3 w - - 2+3 0 1
    moves: e4f6
    expect: { position: 4k3/8/5N2/8/8/8/8/K3R3 b - - 1+3 1 1 }
  checks_given_are_read:
    position: 4k3/8/8/8/8/8/8/K6R w - - 4 9 +2+0
    expect: { position: 4k3/8/8/8/8/8/8/K6R w - - 1+3 4 9 }
  the_third_check_wins:
    moves: e2e4; e7e5; f1c4; a7a6; c4f7; e8f7; d1h5; g7g6; h5g6
    expect: { ending: third_check, winners: [white] }
  checkmate_wins_sooner:
    moves: f2f3; e7e5; g2g4; d8h4
    expect: { ending: checkmate, winners: [black] }
  a_lone_knight_plays_on:
    position: 7k/8/8/8/8/1p6/8/N3K3 w - - 3+3 0 1
    moves: a1b3
    expect: { over: false }
  bare_kings:
    position: 7k/8/8/8/8/8/4p3/4K3 w - - 3+3 0 1
    moves: e1e2
    expect: { ending: dead_material, winners: [] }
  castling:
    position: r3k3/8/8/8/8/8/8/4K3 b q
    moves: e8c8
    expect: { board: { c8: k, d8: r } }
  en_passant:
    position: 4k3/3p4/8/4P3/8/8/8/4K3 b
    moves: d7d5; e5d6
    expect: { board: { d5: none, d6: P } }
  stalemate:
    position: 7k/8/8/6Q1/8/8/8/K7 w
    moves: g5g6
    expect: { ending: stalemate, winners: [] }
  repetition:
    moves: g1f3; g8f6; f3g1; f6g8; g1f3; g8f6; f3g1; f6g8
    expect: { ending: repetition, winners: [] }
  fifty_moves:
    position: 7k/8/8/8/8/8/8/RK6 w - - 3+3 99 80
    moves: a1a2
    expect: { ending: fifty_moves, winners: [] }
