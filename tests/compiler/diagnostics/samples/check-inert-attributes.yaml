extends: ../support/base.yaml
decks:
  market: { from: ./cards.csv }
#                 ^^^^^^^^^^^ inert-attribute: file: ./cards.csv
  deeds:
    - named: forge
      do: again
#     ^^ inert-attribute
    - named: mint
      effect: total += 1
#             ^^^^^^^^^^ inert-attribute
    - named: mill
      count: 4
#     ^^^^^ inert-attribute: copies
    - named: 'farm{size}'
      size: 1..2
      cost: size * 2
#           ^^^^^^^^ inert-attribute: derive
    - named: well
      text: Draw two (2) cards.
      power: skip
zones:
  stock: { shuffled: true, ordered: false }
#                                   ^^^^^ bad-value
