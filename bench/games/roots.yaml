name: Roots
about: After Tanbo. A stone must touch exactly one of its own colour. A root with no room to grow is removed.
seats: [black, white]
topology: { type: grid, rows: 9, cols: 9, layout: intersections }
pieces:
  stone: { symbol: S }
setup:
  board: 9/1S5s1/9/9/9/9/9/1s5S1/9
define:
  may_grow(c, s): c in empty and count(neighbours(c) and pieces(s)) == 1
  is_bound(c): not any(n in border(group(c)), may_grow(n, c.owner))
actions:
  place:
    choose:
      at: cells where may_grow(it, me)
    do:
      - put(stone, at)
      - if: is_bound(at)
        then: capture(group(at))
        else: capture(occupied where is_bound(it))
end:
  uprooted:
    when: any(s in seats, not any(pieces(s)))
    win: seats where any(pieces(it))
