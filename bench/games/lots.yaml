name: Lots
about: Thirty bids of any amount that a seat can pay, to time a choice among thousands of numbers.
seats: 3
topology: { type: tableau }
state: { cash: { per: seat, range: 0..5000, initial: 5000 }, lots: { range: 0..30 } }
actions:
  bid:
    choose: { amount: '0..cash[me]' }
    do: ['cash[me] -= amount / 10', lots += 1]
end: { done: { when: lots == 30, draw: true } }
