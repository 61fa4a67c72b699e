name: Kalah
about: |
  Each player has six pits of four seeds and a store, and South starts. Lift the seeds from one of your pits and
  sow them one by one anticlockwise, into your own store but past the other. If the last falls in your store,
  you move again. If it falls in an empty pit of yours and the facing pit has seeds, both go to your store. When
  either row is empty, each player stores what is left in their own row, and more seeds wins.

  Choices: a majority does not stop the game early. With `empty_capture` the last seed is stored even when the
  facing pit is empty, as in Geoffrey Irving's solver.

  Source: the rules and counts are those of OpenSpiel's mancala (commit 112b7770).
seats: [south, north]
params:
  pits: 6
options:
  seeds:
    about: The seeds in each pit at the start.
    default: 4
    values: [1, 2, 3, 4, 5, 6]
  empty_capture:
    about: A last seed in an empty pit of yours is stored even when the facing pit is empty.
    default: false
topology: { type: pit, cols: params.pits }
use:
  sowing: { start: options.seeds }
actions:
  sow:
    choose:
      from: side(me) where seeds[it] > 0
    do:
      - let end = sow(from, store(rival))
      - if: end == store(me)
        then: again
      - if: end in side(me) and seeds[end] == 1 and (seeds[opposite(end)] > 0 or options.empty_capture)
        then: gather(set(end, opposite(end)), store(me))
    refuse: Choose one of your own pits that has seeds in it.
score: seeds[store(me)] + sum(seeds, side(me))
end:
  bare:
    when: any(s in seats, sum(seeds, side(s)) == 0)
    do:
      for: s in seats
      do: gather(side(s), store(s))
    win: highest score
    reason: A row is empty, and the stores are counted.
invariants:
  no_seed_is_lost: sum(seeds, cells) == count(pits) * options.seeds
notation:
  order: [seeds, turn]
voice:
  start: '{seats} count {options.seeds} seeds into each pit, and {seat} sows first.'
  sown:
    - '{seat} scoops {count} {count|seed|seeds} out of {from} and sows as far as {to}.'
    - '{seat} empties {from} of {count} {count|seed|seeds}, ending with a click in {to}.'
  gathered: '{total count} {count|seed|seeds} from {from} {count|drops|drop} into {to}, which now holds {seeds[to]}.'
  end.bare: One row lies bare, and the stores are tipped out and counted.
examples:
  opening:
    about: Counts from OpenSpiel.
    expect: { perft: [6, 35, 185, 942] }
  the_store_earns_another_move:
    moves: sow pit-2
    expect: { turn: south, actions: 5 }
  capture:
    moves: sow pit-4; sow pit-6; sow pit-0
    expect:
      turn: north
      variables:
        seeds: { pit-4: 0, pit-7: 0, store-0: 8 }
  nothing_is_taken_opposite_an_empty_pit:
    about: A position lists South's pits, North's pits and the two stores.
    position: 1,0,0,0,0,1,1,0,0,0,0,0,22,23 s
    moves: sow pit-0
    expect:
      position: 0,1,0,0,0,1,1,0,0,0,0,0,22,23 n
  empty_capture_stores_the_last_seed:
    options: { empty_capture: true }
    position: 1,0,0,0,0,1,1,0,0,0,0,0,22,23 s
    moves: sow pit-0
    expect:
      position: 0,0,0,0,0,1,1,0,0,0,0,0,23,23 n
  a_lap_skips_the_other_store_and_captures_from_its_own_pit:
    position: 13,0,0,0,0,0,0,0,0,0,0,1,17,17 s
    moves: sow pit-0
    expect:
      position: 0,1,1,1,1,1,1,1,1,1,1,0,21,17 n
  the_other_row_is_stored_before_scoring:
    position: 0,0,0,0,0,1,4,4,0,0,0,0,22,17 s
    moves: sow pit-5
    expect: { ending: bare, winners: [north], scores: [23, 25] }
  equal_stores_draw:
    position: 0,0,0,0,0,1,4,4,0,0,0,0,23,16 s
    moves: sow pit-5
    expect: { ending: bare, winners: [], scores: [24, 24] }
