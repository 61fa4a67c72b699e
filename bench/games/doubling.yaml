name: Doubling
about: After 2048. All tiles slide one way, equal neighbours merge, and a new tile comes by lot.
seats: 1
topology: { type: grid, rows: 4, cols: 4 }
endless: true
state:
  tile: { per: cell, range: 0..4096 }
setup:
  do: [spawn, spawn]
define:
  gaps: cells where tile[it] == 0
  spawn: tile[pick(gaps)] = pick([2, 4])
  lane(c, way): c or run(c, reverse(way), cells)
  may_slide(way): any(c in cells - gaps, step(c, way) != none and tile[step(c, way)] in [0, tile[c]])
actions:
  slide:
    choose:
      way: orthogonal where may_slide(it)
    do:
      - for: end in cells where step(it, way) == none
        do:
          - let to = end
          - for: c in lane(end, way) - end where tile[it] > 0
            do:
              - let value = tile[c]
              - tile[c] = 0
              - if: tile[to] > 0 and tile[to] != value
                then: to = step(to, reverse(way))
              - tile[to] += value
              - if: tile[to] > value
                then: to = step(to, reverse(way))
      - spawn
end:
  reached: { when: max(tile) == 2048, win: seats }
  jammed: { when: stuck, lose: seats }
