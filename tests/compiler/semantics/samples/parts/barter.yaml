about: Swaps goods with a bank, and remembers what each seat gave.
params:
  goods: { type: variable }
  rate: { type: number, default: 2 }
  fee: { type: amounts, default: 0 }
state:
  given: { per: [seat, goods], range: 0..99 }
  latest: { type: goods }
actions:
  barter:
    choose:
      give: names_of(goods)
      take: names_of(goods) - give
    if: affords(rate * give + fee, goods[me])
    do:
      - pay(rate * give, goods[me], given[me])
      - pay(fee, goods[me])
      - goods[me][take] += 1
      - latest = give
