name: Hill war
about: A small war game. A unit marches up to three steps, must stop beside an enemy, and may then attack. Units cut off from their edge are lost.
seats: [blue, grey]
topology: { type: hex, rows: 11, cols: 11 }
frame: rotate
endless: true
pieces:
  unit: { symbol: U }
dice:
  die: { faces: 1..6 }
setup:
  do:
    for: s in seats
    do: put(unit, near_side(s), s)
define:
  watched(s): neighbours(pieces(rival(s)))
  march(from, steps): >-
    if steps == 0 then set(from)
    else set(from) or each(n in neighbours(from) and empty, if n in watched(me) then set(n) else march(n, steps - 1))
  is_supplied(c): any(group(c, c or (cells - pieces(rival(c.owner)) - (watched(c.owner) and empty))) and near_side(c.owner))
actions:
  advance:
    choose:
      from: friend
      to: march(from, 3) - from
      target: { from: neighbours(to) and enemy, optional: true }
    do:
      - move(from, to)
      - if: target != none and roll(die) + count(neighbours(target) and friend) > 5
        then: capture(target)
      - capture(enemy where not is_supplied(it))
end:
  routed: { when: count(friend) < 5 or stuck, lose: me }
