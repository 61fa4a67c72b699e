name: King of the hill
about: |
  Chess that is also won by bringing your king to d4, e4, d5 or e5 with a legal move.

  Choices: no position is drawn for its material, since a bare king can still reach the hill.

  Sources: the counts were printed by Fairy-Stockfish (commit c19b5f6c).
extends: chess
use:
  dead-material: null
end:
  hill:
    when: any(pieces(mover, king) and centre)
    win: mover
    reason: The game ends with a king on the hill.
voice:
  end.hill: "{winner}'s king climbs onto the hill, and wins."
look:
  marks:
    hill: { cells: centre, fill: green }
examples:
  bare_kings_race:
    about: Counts from Fairy-Stockfish.
    position: 8/8/2k5/8/8/5K2/8/8 w - - 0 1
    expect: { over: false, perft: [8, 56, 390] }
  the_hill_wins:
    position: 8/8/2k5/8/8/5K2/8/8 w - - 0 1
    moves: f3e4
    expect: { ending: hill, winners: [white] }
  the_hill_must_be_safe:
    position: 4r2k/8/8/8/8/5K2/8/8 w - - 0 1
    expect: { illegal: [move f3 e4] }
  checkmate:
    moves: f2f3; e7e5; g2g4; d8h4
    expect: { ending: checkmate, winners: [black] }
  castling:
    position: r3k3/8/8/8/8/8/8/4K3 b q
    moves: e8c8
    expect: { board: { c8: k, d8: r } }
  en_passant:
    position: 4k3/3p4/8/4P3/8/8/8/4K3 b
    moves: d7d5; e5d6
    expect: { board: { d5: none, d6: P } }
  stalemate:
    position: 7k/8/8/6Q1/8/8/8/K7 w - - 0 1
    moves: g5g6
    expect: { ending: stalemate, winners: [] }
  repetition:
    moves: g1f3; g8f6; f3g1; f6g8; g1f3; g8f6; f3g1; f6g8
    expect: { ending: repetition, winners: [] }
  fifty_moves:
    position: 7k/8/8/8/8/8/8/RK6 w - - 99 80
    moves: a1a2
    expect: { ending: fifty_moves, winners: [] }
