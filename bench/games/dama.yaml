name: Dama
about: Turkish draughts. Men move and jump forward and sideways, kings fly, and a turn must take as many as it can.
seats: [white, black]
topology: { type: grid, rows: 8, cols: 8 }
endless: true
pieces:
  man:
    symbol: M
    moves:
      walk: { step: [forward, sideways], to: empty }
      leap_over: { jump: [forward, sideways], action: jump }
  king:
    symbol: K
    moves:
      fly: { slide: orthogonal, to: empty }
      swoop: { path: 'orthogonal ([empty] ahead)* [enemy] take (ahead [empty])+', action: jump }
setup:
  board: 8/mmmmmmmm/mmmmmmmm/8/8/MMMMMMMM/MMMMMMMM/8
state:
  jumper: { type: cell, lasts: turn }
  haul: { range: 0..16, lasts: turn }
actions:
  jump:
    as: move
    priority: 1
    if: jumper == none or from == jumper
    prefer: haul
    do:
      - capture(taken)
      - move(from, to)
      - jumper = to
      - haul += 1
      - if: can(jump)
        then: again
on:
  turn_end:
    for: c in pieces(seat, man) and rank(8, seat)
    do: c.kind = king
end:
  beaten: { when: stuck, lose: me }
  one_each: { when: count(occupied) == 2, draw: true }
