extends: ../support/base.yaml
names:
  resource: [wood, clay]
  tool: [axe, saw, axe]
#                  ^^^ bad-value: twice
decks:
  pack: { named: hut, cost: 2 wod }
zones:
  market: { holds: pack }
state:
  goods: { per: [seat, resource], range: 0..9 }
  bank: { per: resorce, range: 0..9 }
#              ^^^^^^^ unknown-name: resource
actions:
  misspelt: { cost: top(market).cost }
#                   ^^^^^^^^^^^^^^^^ bad-value: 2 wod
  unkept: { cost: 2 * saw }
#                 ^^^^^^^ bad-value: each seat's saw
  numeric: { cost: 3 }
#                  ^ wrong-type: amounts
  stray: { cost: { woood: 1 } }
#                  ^^^^^ unknown-name: wood
  foreign:
    do: goods[me][saw] = 1
#                 ^^^ bad-value: no entry
  repeated:
    do:
      match: count(market)
      cases:
        1, 2: again
        2: again
#       ^ bad-value: earlier case
