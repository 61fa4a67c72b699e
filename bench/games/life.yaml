name: Life for two
about: Each turn adds a cell or kills one, and then Conway's rule runs once. A new cell goes to the seat with most of its parents.
seats: [red, blue]
topology: { type: grid, rows: 12, cols: 12 }
endless: true
pieces:
  germ: { symbol: G }
setup:
  board: 12/2GG4gg2/1GG6gg1/2G6g2/12/4Gg6/6gG4/12/2g6G2/1gg6GG1/2gg4GG2/12
define:
  around(c, who): count(neighbours(c, all) and who)
on:
  turn_end:
    - let dying = occupied where around(it, occupied) not in 2..3
    - let born = empty where around(it, occupied) == 3
    - let reds = born where around(it, pieces(red)) >= 2
    - remove(dying)
    - put(germ, reds, red)
    - put(germ, born - reds, blue)
actions:
  add:
    choose: { at: empty }
    do: put(germ, at)
  kill:
    choose: { at: occupied }
    do: remove(at)
end:
  extinct:
    when: any(s in seats, not any(pieces(s)))
    win: seats where any(pieces(it))
