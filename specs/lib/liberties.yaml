about: >
  A group needs an empty cell beside it. After `place`, the enemy groups that have none are captured, and then the
  new stone's own group must have one. The action needs an argument named `to`.
define:
  breathes(cell): any(c in group(cell), any(n in neighbours(c), n in empty))
  is_smothered(cell): cell in enemy and not breathes(cell)
amend:
  place:
    do:
      # With a third colour, one capture could give a liberty to another group that has just lost its last.
      if: count(seats) > 2
      then: capture(each(cell in neighbours(to) where is_smothered(it), group(cell)))
      else:
        for: cell in neighbours(to)
        do:
          if: is_smothered(cell)
          then: capture(group(cell))
    ensure: breathes(to)
    refuse: That would leave your own stones without a liberty.
