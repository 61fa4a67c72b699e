name: Kalah
seats: [south, north]
options:
  seeds: { default: 4, values: [3, 4, 5, 6] }
topology: { type: pit, cols: 6 }
use: { sowing: { start: options.seeds } }
actions:
  sow:
    choose:
      from: side(me) where seeds[it] > 0
    do:
      - let end = sow(from, store(rival))
      - if: end == store(me)
        then: again
      - if: end in side(me) and seeds[end] == 1 and seeds[opposite(end)] > 0
        then: gather(set(end, opposite(end)), store(me))
score: seeds[store(me)] + sum(seeds, side(me))
end:
  bare:
    when: any(s in seats, sum(seeds, side(s)) == 0)
    do:
      for: s in seats
      do: gather(side(s), store(s))
    win: highest score
invariants:
  no_seed_is_lost: sum(seeds, cells) == 12 * options.seeds
