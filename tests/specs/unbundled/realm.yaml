name: Realm
seats: [red, blue]
topology: { type: grid, grows: true, margin: 2 }
pieces:
  keep: { symbol: K, neutral: true }
  wood: { symbol: W }
  lake: { symbol: L }
  corn: { symbol: C }
state:
  a: { type: kind }
  b: { type: kind }
  crowns: { per: piece, range: 0..2 }
setup:
  do: ['put(keep, origin)', draw_domino]
define:
  draw_domino: ['a = pick([wood, lake, corn])', 'b = pick([wood, lake, corn])']
  suits(c, k): any(n in neighbours(c), n.kind == k or n.kind == keep)
actions:
  lay:
    choose:
      one: empty where abs(it.file) <= 4 and abs(it.rank) <= 4
      two: neighbours(one) and empty
    if: suits(one, a) or suits(two, b)
    do:
      - put(a, one)
      - put(b, two)
      - one.crowns = pick(0..2)
      - draw_domino
  discard: { priority: -1, do: draw_domino }
score: sum(c in friend, c.crowns * count(group(c, pieces(c.kind))))
end:
  done: { when: count(occupied) >= 49, win: highest score }
endless: true
examples:
  a_half_must_touch_the_keep:
    expect: { legal: ['lay 1,0 2,0', 'lay 2,0 1,0'], illegal: ['lay 2,0 3,0'] }
