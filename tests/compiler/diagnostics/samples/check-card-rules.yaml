extends: ../support/base.yaml
decks:
  pack: [{ named: wall, cost: 1 }, { named: gate, cost: 2 }]
zones:
  table: { holds: pack }
define:
  harm(n): total += n
cards:
  dear: { where: it.cost > 5, do: again }
#                ^^^^^^^^^^^ bad-value
  wal: again
# ^^^ unknown-name
  wall:
    do: cancel
#       ^^^^^^ wrong-use
    in: table
    before: { hurt: cancel }
#             ^^^^ unknown-name
    modify: { harm: 1 }
#             ^^^^ bad-value
  gate:
    on: { turn_start: again }
#         ^^^^^^^^^^ missing-key
