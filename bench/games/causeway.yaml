name: Causeway
about: After Tak. Place stones or spread a stack along a line, one piece on each cell. A road between opposite sides wins.
seats: [white, black]
topology: { type: grid, rows: 5, cols: 5 }
stacks: 44
endless: true
pieces:
  flat: { symbol: F }
  slab: { symbol: S }
  cap: { symbol: C }
state:
  stones: { per: seat, range: 0..21, initial: 21 }
  caps: { per: seat, range: 0..1, initial: 1 }
define:
  open: empty or pieces(flat)
  paving(s): pieces(s, [flat, cap])
  has_road(s): >-
    any(c in rank(1) and paving(s), any(group(c, paving(s)) and rank(5)))
    or any(c in file(1) and paving(s), any(group(c, paving(s)) and file(5)))
actions:
  place:
    choose:
      piece: kinds where (if it == cap then caps[me] else stones[me]) > 0
      at: empty
    do:
      - put(piece, at)
      - if: piece == cap
        then: caps[me] -= 1
        else: stones[me] -= 1
  spread:
    choose:
      from: friend
      way: orthogonal
      carried: 1..min(5, height(from))
      steps: 1..min(carried, count(run(from, way, open)))
    do:
      for: n in 1..steps
      do: stack(step(from, way, n - 1), step(from, way, n), carried - n + 1)
score: count(pieces(me, flat))
end:
  road:
    when: any(s in seats, has_road(s))
    win: if has_road(mover) then mover else rival(mover)
  flats:
    when: not any(empty) or any(s in seats, stones[s] + caps[s] == 0)
    win: highest score
