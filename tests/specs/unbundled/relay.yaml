name: Relay
about: >-
  Sow from one of your pits. A last seed in a pit that had seeds lifts them all and sows on. One in an empty pit of your own
  takes the seeds opposite. A relay that would never stop ends the turn. The game ends when a player cannot sow.
seats: [south, north]
topology: { type: pit, cols: 6 }
use:
  sowing: { start: 4 }
actions:
  sow:
    choose:
      from: side where seeds[it] > 0
    do:
      - let end = sow(from, stores)
      - while: seeds[end] > 1
        do: end = sow(end, stores)
        cycle: emit(exhausted)
      - if: end in side and seeds[opposite(end)] > 0
        then: gather(opposite(end), store)
score: seeds[store] + sum(seeds, side)
end:
  no_seeds:
    when: stuck
    win: highest score
invariants:
  no_seed_is_lost: sum(seeds) == 48
notation:
  order: [seeds, turn]
examples:
  a_relay_ends_in_a_capture:
    position: 1,1,0,0,0,0,0,0,3,0,0,1,21,21 south
    moves: sow pit-0
    expect:
      variables:
        seeds: { pit-2: 1, pit-3: 1, pit-8: 0, store-0: 24 }
