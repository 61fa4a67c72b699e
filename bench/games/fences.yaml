name: Fences
about: After Dots. A chain of dots that shuts the rival's off from the edge captures them, and all that it encloses is out of play.
seats: [blue, red]
topology: { type: grid, rows: 14, cols: 14, layout: intersections }
pieces:
  speck: { symbol: D }
state:
  dead: { type: set of cell }
  taken: { per: seat, range: 0..196 }
actions:
  place:
    choose: { at: empty - dead }
    do:
      - put(speck, at)
      - for: c in neighbours(at)
        do:
          - let area = group(c, cells - (friend - dead))
          - if: not any(area and edge) and any((area - dead) and enemy)
            then:
              - taken[me] += count((area - dead) and enemy)
              - dead += area
score: taken[me]
end:
  full: { when: stuck, win: highest score }
