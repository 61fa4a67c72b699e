about: >
  A group needs an empty cell beside it. After `place`, the enemy groups that have none are captured, and then the
  new stone's own group must have one. The action needs an argument named `to`.
define:
  breathes(cell): any(c in group(cell), any(n in neighbours(c), n in empty))
amend:
  place:
    do:
      for: cell in neighbours(to)
      do:
        if: cell in enemy and not breathes(cell)
        then: capture(group(cell))
    ensure: breathes(to)
    refuse: That would leave your own stones without a liberty.
