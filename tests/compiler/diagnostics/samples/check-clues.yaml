extends: ../support/base.yaml
decks:
  pack: { rank: 1..3 }
zones:
  hand: { per: seat, visible: owner, holds: pack }
actions:
  blind:
    choose:
      card: { from: 'hand[me]', by: place }
#                                   ^^^^^ bad-value: ordered: true
  misspelt:
    do: tell(hand[me], rnk == 1)
#                      ^^^ unknown-name: rank
  compared:
    do: tell(hand[me], rank > 1)
#                      ^^^^^^^^ wrong-use: derive
  bare:
    do: unmask(occupied)
#       ^^^^^^^^^^^^^^^^ bad-value: masked: true
