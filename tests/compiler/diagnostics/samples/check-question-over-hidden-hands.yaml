extends: ../support/base.yaml
decks:
  pack: { rank: 1..4 }
zones:
  hand: { per: seat, holds: pack, visible: owner }
actions:
  rob:
    do:
      - ask: { victim: seats, loot: 'hand[victim]' }
#       ^^^ bad-value
      - move(loot, hand[me])
