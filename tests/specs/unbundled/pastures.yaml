name: Pastures
seats: [red, blue]
topology: { type: hex, radius: 3 }
cell_names: { letters: rank, numbers: file }
stacks: 16
pieces:
  sheep: { symbol: S }
state:
  ground: { per: cell, dealt: { fields: 24, hills: 8, water: 5 } }
define:
  pasture: empty where ground[it] != water
phases:
  entering:
    until: count(occupied) == 2
    actions:
      enter:
        choose: { at: pasture and edge }
        do: { for: i in 1..16, do: 'stack(sheep, at)' }
  grazing:
    actions:
      split:
        choose:
          from: friend where height(it) > 1
          to: each(d in orthogonal, last(run(from, d, pasture)))
          count: 1..height(from) - 1
        do: stack(from, to, count)
      pass: { priority: -1, if: 'can(split, rival)' }
score: sum(c in friend, if ground[c] == hills then 2 else 1) * 20 + max(c in friend, count(group(c)))
end:
  done: { when: stuck, win: highest score }
examples:
  a_flock_splits_to_the_far_side:
    position: 4/5/6/{SSS}5s/6/5/4 red phase=grazing
    moves: split d1 d6 2
    expect: { board: { d1: S, d6: S }, legal: [pass] }
