name: Code breaker
about: After Mastermind. Guess four hidden pegs of eight colours in ten tries, with no colour twice.
seats: 1
topology: { type: tableau }
state:
  secret: { per: 1..4, dealt: 1..8, visible: nobody }
  tries: { range: 0..10 }
  exact: { range: 0..4 }
  present: { range: 0..4 }
actions:
  guess:
    choose: { a: 1..8, b: 1..8, c: 1..8, d: 1..8 }
    if: count([a, b, c, d]) == 4
    do:
      - exact = count(i in 1..4, secret[i] == [a, b, c, d][i - 1])
      - present = count(i in 1..4, secret[i] in [a, b, c, d])
      - tries += 1
end:
  broken: { when: exact == 4, win: seats }
  given_up: { when: tries == 10, lose: seats }
