name: Oware
about: |
  This is the Abapa game. Each player has six pits of four seeds, and South starts. Lift the seeds from one of
  your pits and sow them one by one anticlockwise, passing over the stores and the pit that you emptied. If the
  last seed brings a pit of the other row to two or three, you capture it, and also the unbroken run of such
  pits before it. If the other row is empty, you must sow into it.

  The game ends when a player has captured more than half of the seeds, when the player to move has no legal
  move, or when a position occurs for the second time. Each player then collects their own row, and more seeds
  wins.

  Choices: a grand slam, which would capture the whole of the other row, is legal and takes nothing. Ludii
  forbids it, and so can `grand_slam`. The rows are collected after a majority too, which changes the scores
  but never the winner, and `collect_after_majority` turns that off.

  Source: the rules and counts are those of OpenSpiel's oware (commit 112b7770).
seats: [south, north]
params:
  pits: 6
options:
  seeds:
    about: The seeds in each pit at the start.
    default: 4
    values: [1, 2, 3, 4, 5, 6]
  grand_slam:
    about: What becomes of a move that would capture the whole of the other row.
    default: takes_nothing
    values: [takes_nothing, forbidden]
  collect_after_majority:
    about: The rows are collected even when a majority ends the game.
    default: true
topology: { type: pit, cols: params.pits }
use:
  sowing: { start: options.seeds }
define:
  all_seeds: count(pits) * sowing.start
  in_row(seat): sum(seeds, side(seat))
  ripe: side(rival) where seeds[it] == 2 or seeds[it] == 3
  forbids_slam: options.grand_slam == forbidden
  collect_rows():
    for: s in seats
    do: gather(side(s), store(s))
actions:
  sow:
    choose:
      from: side(me) where seeds[it] > 0
    do:
      - let end = sow(from, stores or set(from))
      - if: end in ripe
        then:
          - let harvest = set(end) or run(end, previous, ripe)
          - if: sum(seeds, harvest) < in_row(rival) or forbids_slam
            then: gather(harvest, store(me))
    ensure: in_row(rival) > 0
    refuse:
      choose: Choose one of your own pits that has seeds in it.
      ensure: You must leave your opponent some seeds to play.
score: seeds[store(me)]
end:
  majority:
    when: any(s in seats, 2 * seeds[store(s)] > all_seeds)
    do:
      if: options.collect_after_majority
      then: collect_rows()
    win: highest score
    reason: More than half of the seeds are captured.
  cycle:
    when: repetitions >= 2
    do: collect_rows()
    win: highest score
    reason: Play has come to a repetition, so each player collects their own row.
  starved:
    when: stuck
    do: collect_rows()
    win: highest score
    reason: No move can feed the other row, so each player collects their own.
invariants:
  no_seed_is_lost: sum(seeds, cells) == all_seeds
notation:
  order: [seeds, turn]
voice:
  start: '{seats} open the board between them, and {seat} sows first.'
  sown:
    - '{seat} lifts {count} {count|seed|seeds} from {from} and walks {count|it|them} round to {to}.'
    - "From {from}, {seat}'s hand patters on to {to} with {count} {count|seed|seeds}."
  gathered: 'A harvest of {total count} from {from} goes into {to}, which now holds {seeds[to]}.'
  end.majority: More than half of the harvest is in.
  end.cycle: The seeds are only going round, so each player takes their own row.
  end.starved: No sowing can reach the hungry row, so each player takes their own.
look:
  palette: clay
examples:
  opening:
    about: Counts from OpenSpiel.
    expect: { perft: [6, 36, 190, 1014] }
  the_stores_are_passed_over:
    moves: sow pit-5
    expect:
      variables:
        seeds: { store-0: 0, pit-9: 5, pit-10: 4 }
  a_lap_skips_the_emptied_pit:
    about: A position lists South's pits, North's pits and the two stores.
    position: 12,0,0,0,0,0,4,4,4,4,4,4,6,6 s
    moves: sow pit-0
    expect:
      position: 0,2,1,1,1,1,5,5,5,5,5,5,6,6 n
  a_capture_runs_back_until_a_pit_breaks_it:
    position: 1,0,0,0,0,4,1,3,1,2,1,0,17,18 s
    moves: sow pit-5
    expect:
      position: 1,0,0,0,0,0,2,4,0,0,1,0,22,18 n
  a_grand_slam_takes_nothing:
    position: 1,0,0,0,0,2,1,2,0,0,0,0,21,21 s
    moves: sow pit-5
    expect:
      position: 1,0,0,0,0,0,2,3,0,0,0,0,21,21 n
  a_grand_slam_may_be_forbidden:
    options: { grand_slam: forbidden }
    position: 1,0,0,0,0,2,1,2,0,0,0,0,21,21 s
    expect: { actions: [sow pit-0] }
  an_empty_row_must_be_fed:
    position: 1,0,0,0,0,1,0,0,0,0,0,0,23,23 s
    expect: { actions: [sow pit-5] }
  a_player_who_cannot_feed_takes_what_is_left:
    position: 3,0,0,0,0,0,0,0,0,0,0,1,21,23 n
    moves: sow pit-11
    expect: { ending: starved, winners: [south], scores: [25, 23] }
  a_majority_wins:
    position: 1,0,0,0,0,1,1,4,0,0,0,0,23,18 s
    moves: sow pit-5
    expect: { ending: majority, winners: [south], scores: [26, 22] }
  a_majority_may_leave_the_rows:
    options: { collect_after_majority: false }
    position: 1,0,0,0,0,1,1,4,0,0,0,0,23,18 s
    moves: sow pit-5
    expect: { ending: majority, scores: [25, 18] }
  two_seeds_chase_each_other:
    position: 0,0,0,0,0,1,0,0,0,0,0,1,23,23 s
    moves: pit-5; pit-11; pit-0; pit-6; pit-1; pit-7; pit-2; pit-8; pit-3; pit-9; pit-4; pit-10
    expect: { ending: cycle, winners: [], scores: [24, 24] }
