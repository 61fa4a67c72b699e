name: From a sheet
seats: 2
topology: { type: tableau }
decks: { market: { file: ./sheet.csv } }
zones: { stall: { holds: market }, hand: { per: seat } }
actions: { take: { choose: { card: stall }, do: 'move(card, hand[me])' } }
end: { done: { when: stuck, draw: true } }
