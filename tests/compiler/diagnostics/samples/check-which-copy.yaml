extends: ../support/base.yaml
decks:
  pack: [{ named: snips, copies: 2 }, { named: bomb }]
zones:
  stock: { holds: pack, visible: nobody }
  hand: { per: seat, visible: owner }
define:
  take(card): move(card, hand[me])
actions:
  cut:
    if: snips in hand[me]
    do:
      - move(bomb, stock)
      - move(snips, stock)
#            ^^^^^ which-copy
      - take(snips)
#            ^^^^^ which-copy
