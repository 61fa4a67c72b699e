name: Rings
about: After Yinsh. A ring leaves a marker and flips those that it jumps. Five markers in a row take a ring off, and three rings win.
seats: [white, black]
topology: { type: hex, shape: hexagonal, radius: 5 }
endless: true
pieces:
  hoop:
    symbol: R
    moves:
      path: adjacent ([empty] ahead)* ([it.kind == chip] ahead)*
      to: empty
  chip: { symbol: M }
state:
  scored: { per: seat, range: 0..5 }
define:
  fives(s): pieces(s, chip) where any(d in adjacent, count(run(it, d, pieces(s, chip))) >= 4)
phases:
  placing:
    actions:
      place:
        choose: { at: empty - corners }
        do: put(hoop, at)
    until: count(pieces(hoop)) == 10
  moving:
    actions:
      move:
        do:
          - move(from, to)
          - put(chip, from)
          - for: c in between(from, to) and pieces(chip)
            do: c.owner = rival(c.owner)
          - for: s in seats
            do:
              while: any(fives(s)) and scored[s] < 3
              do:
                - let start = first(fives(s))
                - let way = first(adjacent where count(run(start, it, pieces(s, chip))) >= 4)
                - remove(start or first(run(start, way, pieces(s, chip)), 4))
                - remove(first(pieces(s, hoop)))
                - scored[s] += 1
score: scored[me]
end:
  three_rings: { when: 'any(s in seats, scored[s] == 3)', win: highest score }
  out_of_markers: { when: count(pieces(chip)) == 51 or stuck, win: highest score }
