name: Largest group
about: After Catchup. Place two stones, or three after the rival has grown the largest group yet. The largest group wins.
seats: [white, black]
topology: { type: hex, shape: hexagonal, radius: 4 }
pieces:
  stone: { symbol: S }
state:
  left: { range: 0..3, initial: 1 }
  record: { range: 0..61, initial: 1 }
define:
  largest(s): max(c in pieces(s), count(group(c)))
actions:
  place:
    choose: { at: empty }
    do:
      - put(stone, at)
      - left -= 1
      - if: left > 0 and any(empty)
        then: again
        else:
          - left = if largest(me) > record then 3 else 2
          - record = max(record, largest(me))
score: largest(me)
end:
  full: { when: stuck, win: highest score }
