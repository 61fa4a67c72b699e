name: Marbles
about: After Abalone. A row of up to three marbles moves a step, and may push a shorter row of the rival's. Six pushed off win.
seats: [black, white]
topology: { type: hex, shape: hexagonal, radius: 4 }
endless: true
pieces:
  marble: { symbol: M }
setup:
  board: mmmmm/mmmmmm/2mmm2/8/9/8/2MMM2/MMMMMM/MMMMM
define:
  ours(c, d): 1 + count(run(c, d, friend))
  front(c, d): step(c, d, ours(c, d) - 1)
  theirs(c, d): count(run(front(c, d), d, enemy))
  landing(c, d): beyond(front(c, d), d, enemy)
  may_push(c, d): >-
    ours(c, d) <= 3 and theirs(c, d) < ours(c, d)
    and (landing(c, d) in empty or (landing(c, d) == none and theirs(c, d) > 0))
  row(c, along, size): each(n in 0..size - 1, step(c, along, n))
actions:
  push:
    choose:
      from: friend
      way: adjacent
    if: may_push(from, way)
    do:
      - let ahead = step(front(from, way), way)
      - if: ahead in enemy
        then:
          if: landing(from, way) == none
          then: capture(ahead)
          else: move(ahead, landing(from, way))
      - move(from, ahead)
  sidestep:
    choose:
      from: friend
      along: [east, south_east, south_west]
      size: 2..3
      way: adjacent - [along, reverse(along)]
    if: count(row(from, along, size) and friend) == size and all(c in row(from, along, size), step(c, way) != none and step(c, way) in empty)
    do:
      for: c in row(from, along, size)
      do: move(c, step(c, way))
end:
  six_off: { when: count(friend) <= 8, lose: me }
  blocked: { when: stuck, lose: me }
