name: A look-ahead undoes its assignments to locals
seats: [first, second]
topology: { type: grid, rows: 1, cols: 2 }
pieces:
  stone: {}
state:
  kept: { range: 0..9 }
actions:
  place:
    choose: { to: empty }
    do:
      - let count_so_far = 1
      - if: to in empty and suppose(count_so_far += 4, count_so_far == 5)
        then: kept = count_so_far
      - put(stone, to)
end:
  full: { when: stuck, draw: true }
examples:
  the_local_is_as_it_was:
    moves: place a1
    expect:
      variables: { kept: 1 }
