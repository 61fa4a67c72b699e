name: Hamlets
about: After Machi Koro. A die sets off the buildings of every town, and the seat then buys one. Three landmarks win.
seats: 4
topology: { type: tableau }
endless: true
dice:
  die: { faces: 1..6 }
decks:
  buildings:
    - { named: field, cost: 1, number: 1, crop: true, copies: 10 }
    - { named: ranch, cost: 1, number: 2, copies: 6 }
    - { named: bakery, cost: 1, number: 3, shop: true, copies: 10 }
    - { named: cafe, cost: 2, number: 3, copies: 6 }
    - { named: store, cost: 2, number: 4, shop: true, copies: 6 }
    - { named: forest, cost: 3, number: 5, copies: 6 }
    - { named: market, cost: 2, number: 5, copies: 6 }
    - { named: stadium, cost: 6, number: 6, copies: 4 }
    - { named: mall, cost: 10, landmark: true, copies: 4 }
    - { named: park, cost: 16, landmark: true, copies: 4 }
    - { named: mast, cost: 22, landmark: true, copies: 4 }
zones:
  supply: { holds: buildings, piles: name }
  town: { per: seat }
state:
  coins: { per: seat, range: 0..999, initial: 3 }
setup:
  do:
    for: s in seats
    do: ['deal(supply[field], town[s])', 'deal(supply[bakery], town[s])']
define:
  takings(card): if card == store then 3 else 1
  earn(amount): coins[me] = min(999, coins[me] + amount)
  charge(payer, amount):
    - let sum = min(amount, coins[payer])
    - coins[payer] -= sum
    - earn(sum)
on:
  turn_start: emit(rolled, face = roll(die))
cards:
  field, ranch, forest:
    in: town
    on:
      rolled: { if: face == this.number, do: earn(takings(this)) }
  bakery, store:
    in: town
    on:
      rolled: { if: face == this.number and seat == me, do: earn(takings(this)) }
  cafe:
    in: town
    on:
      rolled: { if: face == this.number and seat != me, do: 'charge(seat, 1)' }
  market:
    in: town
    on:
      rolled: { if: face == this.number and seat == me, do: 'earn(2 * count(c in town[me], c.crop))' }
  stadium:
    in: town
    on:
      rolled: { if: face == this.number and seat == me, do: { for: s in rivals, do: 'charge(s, 2)' } }
  mall:
    in: town
    modify:
      takings: { if: seat == me and card.shop, to: takings + 1 }
actions:
  buy:
    choose:
      card: supply where it.cost <= coins[me] and not (it.landmark and it in town[me])
    do: ['coins[me] -= card.cost', 'move(card, town[me])']
  pass: {}
end:
  built: { when: 'count(c in town[mover], c.landmark) == 3', win: mover }
