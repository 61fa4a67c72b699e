name: Hex Fill
about: Lay pieces of hexagons. A piece laid over a rival's captures it whole. Whoever cannot lay one loses.
seats: [red, blue]
topology: { type: hex, radius: 3 }
pieces:
  clump: { shape: X.X/.X., turns: true }
  hook: { shape: X.X.X/.....X, turns: true, flips: true }
  rod: { shape: X.X.X, turns: true }
state:
  hand: { per: [seat, kind], range: 0..4, initial: 4 }
actions:
  lay:
    choose:
      piece: kinds where hand[me][it] > 0
      at: placements(piece, within = not friend) where count(it and enemy) <= 1
    do: ['capture(at)', 'put(piece, at)', 'hand[me][piece] -= 1']
end:
  out: { when: stuck, lose: me }
examples:
  a_piece_is_captured_whole:
    moves: lay rod 0,0,1,0,2,0; lay rod 0,-2,0,-1,0,0
    expect: { board: { '1,0': none, '2,0': none, '0,0': r } }
