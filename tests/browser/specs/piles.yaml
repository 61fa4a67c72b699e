name: Piles
seats: 1
topology: { type: grid, rows: 1, cols: 3 }
decks: { pack: { rank: 1..2 } }
zones:
  stock: { holds: pack, visible: nobody }
  pile: { per: cell }
setup:
  do:
    - move(stock where it.rank == 1, pile[a1])
    - move(stock, pile[b1])
actions:
  shift:
    choose:
      card: each(c in cells, top(pile[c]))
      to: cells where pile[it] != card.zone
    do: move(card, pile[to])
  clear:
    choose:
      at: cells where any(pile[it])
    do: move(pile[at], stock)
end:
  bare: { when: stuck, win: me }
