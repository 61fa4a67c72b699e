about: >
  `area(seat)` counts a seat's pieces and the empty regions that touch only its pieces. Everything on the board
  counts as alive.
define:
  area(seat):
    - let total = count(pieces(seat))
    - let uncounted = empty
    - while: any(uncounted)
      do:
        - let region = group(first(uncounted), empty)
        - let walls = border(region)
        - uncounted -= region
        - if: any(walls) and all(c in walls, c.owner == seat)
          then: total += count(region)
    - return total
show:
  territory:
    cells: empty where any(border(group(it, empty))) and all(c in border(group(it, empty)), c.owner == me)
    at_end: true
