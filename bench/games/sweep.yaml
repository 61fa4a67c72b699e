name: Sweep
about: After Scopa. Play a card to take any cards of the table that add up to its rank, or leave it there.
seats: 2
topology: { type: tableau }
decks: { pack: { suit: [a, b, c, d], rank: 1..10 } }
zones:
  {
    stock: { holds: pack, shuffled: true, visible: nobody },
    hand: { per: seat, visible: owner },
    table: {},
    won: { per: seat },
  }
setup: { do: ['deal(stock, table, 4)', { for: s in seats, do: 'deal(stock, hand[s], 18)' }] }
actions:
  take:
    choose: { card: 'hand[me]', some: { from: table, size: 1..9 } }
    if: sum(c in some, c.rank) == card.rank
    do: ['move(some, won[me])', 'move(card, won[me])']
  trail: { choose: { card: 'hand[me]' }, do: 'move(card, table)' }
end: { over: { when: stuck, draw: true } }
