extends: oware
name: Ayo
about: |
  This is ayo olopon, the Yoruba form of Oware. Each player has six pits of four seeds, and South starts. Lift the
  seeds from one of your pits and sow them one by one anticlockwise, passing over the stores and the pit that you
  emptied. If the last seed brings a pit of the other row to two or three, you capture it, and also the unbroken
  run of such pits before it. If the other row is empty, you must sow into it. A grand slam, which would capture
  the whole of the other row, is illegal while you have any other move. If you have none, it takes nothing.

  The game ends when a player has captured more than half of the seeds, when the player to move has no legal
  move, or when a position occurs for the second time. Each player then collects their own row, and more seeds
  wins.

  Choice: Ayoayo, with relays and captures from the facing pit, is a different game.

  Source: the Ayo rules of Moddable Games.
options:
  grand_slam: null
define:
  forbids_slam: true
actions:
  sow:
    priority: 1
    refuse:
      priority: You must leave your opponent some seeds to play.
  forced_slam:
    as: sow
    choose:
      from: side(me) where seeds[it] > 0
    do: sow(from, stores or set(from))
    ensure: in_row(rival) > 0
    refuse:
      choose: Choose one of your own pits that has seeds in it.
      ensure: You must leave your opponent some seeds to play.
voice:
  start: '{seats} sit down to the ayo board, with {options.seeds} {options.seeds|seed|seeds} in each house.'
look:
  palette: sand
examples:
  opening:
    about: No grand slam comes this early, so the counts are Oware's.
    expect: { perft: [6, 36, 190, 1014] }
  a_capture:
    position: 1,0,0,0,0,4,1,3,1,2,1,0,17,18 s
    moves: sow pit-5
    expect:
      position: 1,0,0,0,0,0,2,4,0,0,1,0,22,18 n
  a_grand_slam_is_illegal_beside_another_move:
    position: 1,0,0,0,0,2,1,2,0,0,0,0,21,21 s
    expect: { actions: [sow pit-0] }
  a_forced_grand_slam_takes_nothing:
    position: 0,0,0,0,3,0,1,2,0,0,0,0,21,21 s
    moves: sow pit-4
    expect:
      position: 0,0,0,0,0,1,2,3,0,0,0,0,21,21 n
  a_player_who_cannot_feed_takes_what_is_left:
    position: 3,0,0,0,0,0,0,0,0,0,0,1,21,23 n
    moves: sow pit-11
    expect: { ending: starved, winners: [south], scores: [25, 23] }
  a_majority_wins:
    position: 1,0,0,0,0,1,1,4,0,0,0,0,23,18 s
    moves: sow pit-5
    expect: { ending: majority, winners: [south] }
  two_seeds_chase_each_other:
    position: 0,0,0,0,0,1,0,0,0,0,0,1,23,23 s
    moves: pit-5; pit-11; pit-0; pit-6; pit-1; pit-7; pit-2; pit-8; pit-3; pit-9; pit-4; pit-10
    expect: { ending: cycle, winners: [] }
