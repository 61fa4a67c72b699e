name: Pylons
about: After Twixt. A peg links to its owner's pegs a knight's move away, unless a rival's link is in the way. Join your two sides.
seats: [red, black]
topology: { type: grid, rows: 16, cols: 16 }
pieces:
  peg: { symbol: P }
state:
  # The links that lead up the board from a peg, by the way in which they go.
  link: { per: [cell, 0..3], type: boolean }
define:
  dx(way): '[-2, -1, 1, 2][way]'
  dy(way): '[1, 2, 2, 1][way]'
  tip(c, way): step(step(c, north, dy(way)), east, dx(way))
  foot(c, way): step(step(c, south, dy(way)), west, dx(way))
  lean(a, b, c): (b.file - a.file) * (c.rank - a.rank) - (b.rank - a.rank) * (c.file - a.file)
  crosses(a, b, c, d): lean(a, b, c) * lean(a, b, d) < 0 and lean(c, d, a) * lean(c, d, b) < 0
  is_clear(c, way): >-
    not any(o in enemy where distance(it, c, all) <= 3, any(w in 0..3, link[o][w] and crosses(c, tip(c, way), o, tip(o, w))))
  linked(c): each(w in 0..3 where link[c][it], tip(c, w)) or each(w in 0..3 where link[foot(c, it)][it], foot(c, w))
  chain(c): closure(x in c, linked(x))
  along(c, s): if s == red then c.rank else c.file
actions:
  place:
    choose:
      at: empty where along(it, rival) in 2..15
    do:
      - put(peg, at)
      - for: way in 0..3
        do:
          - if: tip(at, way) in friend and is_clear(at, way)
            then: link[at][way] = true
          - if: foot(at, way) in friend and is_clear(foot(at, way), way)
            then: link[foot(at, way)][way] = true
end:
  joined:
    when: any(c in chain(last.at), along(c, mover) == 1) and any(c in chain(last.at), along(c, mover) == 16)
    win: mover
  full: { when: stuck, draw: true }
