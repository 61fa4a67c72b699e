name: Six dice
about: After Farkle. Keep some dice that score, then bank or roll the rest. A roll that scores nothing loses the turn's points.
seats: 2
topology: { type: tableau }
endless: true
dice:
  die: { faces: 1..6 }
state:
  shown: { per: 1..6, range: 0..6 }
  stake: { range: 0..9999, lasts: turn }
  banked: { per: seat, range: 0..99999 }
define:
  live: 1..6 where shown[it] > 0
  many(some, face): count(d in some, shown[d] == face)
  worth(some, face): >-
    if many(some, face) >= 3 then (if face == 1 then 20 else 2 * face) * (many(some, face) - 2)
    else many(some, face) * (if face == 1 then 2 else if face == 5 then 1 else 0)
  throw(some):
    for: d in some
    do: shown[d] = roll(die)
on:
  turn_start: throw(1..6)
actions:
  keep:
    choose:
      kept: { from: live, size: 1..6 }
      plan: [bank, reroll]
    if: all(d in kept, worth(kept, shown[d]) > 0)
    do:
      - stake += sum(face in 1..6, worth(kept, face))
      - for: d in kept
        do: shown[d] = 0
      - if: plan == bank
        then: banked[me] += stake
        else: [throw(if any(live) then live else 1..6), again]
  bust: { priority: -1 }
end:
  home: { when: 'banked[mover] >= 200', win: mover }
