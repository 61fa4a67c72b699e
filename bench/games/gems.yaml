name: Gems
about: After Splendor. Take gems, or spend them on a mine that makes later ones cheaper. Fifteen points win.
seats: 3
topology: { type: tableau }
endless: true
names:
  gem: [ruby, jade, opal, onyx, pearl]
decks:
  mines:
    gives: names.gem
    needs: names.gem
    level: 1..3
zones:
  stock: { holds: mines, shuffled: true, visible: nobody }
  row: {}
  owned: { per: seat }
state:
  bank: { per: gem, range: 0..5, initial: 5 }
  purse: { per: [seat, gem], range: 0..5 }
setup:
  do: deal(stock, row, 12)
define:
  listed(card, g): (if g == card.needs then card.level + 1 else 0) + (if g == card.gives then card.level else 0)
  price(card, g): max(0, listed(card, g) - count(c in owned[me], c.gives == g))
actions:
  take:
    choose:
      some: { from: 'gem where bank[it] > 0', size: 1..3 }
    if: sum(purse[me]) + count(some) <= 10
    do: pay(some, bank, me)
  buy:
    choose:
      card: row where all(g in gem, purse[me][g] >= price(it, g))
    do:
      - for: g in gem
        do: pay(price(card, g) * g, me, bank)
      - move(card, owned[me])
      - if: any(stock)
        then: deal(stock, row)
  give_back:
    priority: -1
    do: pay(purse[me], me, bank)
score: sum(c in owned[me], c.level - 1)
end:
  rich: { when: 'any(s in seats, score(s) >= 15)', win: highest score }
