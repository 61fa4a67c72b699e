name: Go across
about: After Gonnect. Stones are captured as in Go, nobody may pass, and a group that joins opposite sides wins.
seats: [black, white]
topology: { type: grid, rows: 13, cols: 13, layout: intersections }
endless: true
pieces:
  stone: { symbol: S }
define:
  liberties(c): count(border(group(c)) and empty)
  spans(stones): (any(stones and rank(1)) and any(stones and rank(13))) or (any(stones and file(1)) and any(stones and file(13)))
actions:
  place:
    choose: { at: empty }
    do:
      - put(stone, at)
      - for: c in neighbours(at) and enemy
        do:
          if: c in enemy and liberties(c) == 0
          then: capture(group(c))
    ensure: liberties(at) > 0 and board_repetitions == 1
end:
  across: { when: spans(group(last.at)), win: mover }
  no_move: { when: stuck, lose: me }
