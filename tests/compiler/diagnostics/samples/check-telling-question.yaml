extends: ../support/base.yaml
decks:
  pack: [{ named: snips, copies: 2 }, { named: bomb }]
zones:
  stock: { holds: pack, visible: nobody }
  hand: { per: seat, visible: owner }
cards:
  snips:
    in: hand
    on:
      turn_end:
#     ^^^^^^^^ telling-question
        - ask: { cut: [true, false] }
        - { if: cut, then: 'move(this, stock)' }
    before:
      deal: cancel
#     ^^^^ bad-value
  bomb:
    in: hand
    on:
      enters:
        - reveal(this)
        - ask: { depth: 0..2 }
        - move_into(this, stock, depth)
