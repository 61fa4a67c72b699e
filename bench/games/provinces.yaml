name: Provinces
about: After Through the Desert. Extend a caravan, and score each area that only your own caravans and the edge shut in.
seats: [red, blue]
topology: { type: hex, shape: hexagonal, radius: 6 }
frame: shared
pieces:
  rider: { symbol: R }
setup:
  do:
    for: s in seats
    do: { for: n in 1..4, do: 'put(rider, pick(empty), s)' }
define:
  is_held(c, s): all(n in border(group(c, empty)), n.owner == s)
  land(s): empty where is_held(it, s)
actions:
  extend:
    choose:
      at: (neighbours(friend) and empty) - land(me)
    do: put(rider, at)
  stop: { priority: -1, do: eliminate(me) }
score: count(land(me))
end:
  ahead: { when: 'any(s in seats, score(s) >= 25)', win: highest score }
  all_out: { when: not any(playing), win: highest score }
