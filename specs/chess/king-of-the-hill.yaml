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
