name: Floes
about: After Hey, That's My Fish. A bird slides over the ice, and takes the floe that it leaves. Ice that no bird can reach sinks.
seats: 3
topology: { type: hex, rows: 8, cols: 8 }
frame: shared
pieces:
  bird: { symbol: [A, B, C] }
state:
  fish: { per: cell, dealt: { 1: 32, 2: 21, 3: 11 }, range: 0..3 }
  caught: { per: seat, range: 0..200 }
setup:
  do:
    for: s in seats
    do: { for: n in 1..3, do: 'put(bird, pick(empty), s)' }
define:
  ice: cells where fish[it] > 0
actions:
  slide:
    choose:
      from: friend
      to: each(d in adjacent, run(from, d, ice and empty))
    do:
      - caught[me] += fish[from]
      - fish[from] = 0
      - move(from, to)
      - for: c in ice where not any(group(it, ice) and occupied)
        do: fish[c] = 0
  retire: { priority: -1, do: eliminate(me) }
score: caught[me]
end:
  all_out: { when: not any(playing), win: highest score }
