name: Open pairs
seats: [black, white]
topology: { type: grid, grows: true, margin: 2 }
pieces:
  stone: { symbol: S }
state:
  pairs: { per: seat, range: 0..20 }
actions:
  place:
    choose: { at: empty }
    do:
      - put(stone, at)
      - for: d in all
        do:
          if: count(run(at, d, enemy)) == 2 and beyond(at, d, enemy) in friend
          then: ['capture(run(at, d, enemy))', 'pairs[me] += 1']
end:
  five: { when: line(last.at) >= 5, win: mover }
  pairs: { when: 'pairs[mover] >= 5', win: mover }
  long: { when: count(occupied) >= 200, draw: true }
examples:
  a_flanked_pair_is_taken:
    moves: place 0,0; place 1,0; place 0,2; place 2,0; place 3,0
    expect: { variables: { pairs: [1, 0] } }
