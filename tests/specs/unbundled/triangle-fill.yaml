name: Triangle Fill
about: Lay pieces of triangles, each new one beside the last. Whoever cannot lay one loses.
seats: [green, yellow]
topology:
  {
    type: triangular,
    shape: ['..AVAVAVA..', '.AVAVAVAVA.', 'AVAVAVAVAVA', 'VAVAVAVAVAV', '.VAVAVAVAV.', '..VAVAVAV..'],
  }
pieces:
  chip: { shape: A, turns: true }
  boat: { shape: AVA, turns: true }
  sphinx: { shape: .A.../AVAVA, turns: true, flips: true }
state:
  hand: { per: [seat, kind], range: 0..3, initial: 3 }
actions:
  lay:
    choose:
      piece: kinds where hand[me][it] > 0
      at: placements(piece, covering = if any(occupied) then neighbours(occupied) else cells)
    do: ['put(piece, at)', 'hand[me][piece] -= 1']
end:
  out: { when: stuck, lose: me }
examples:
  pieces_lie_side_by_side:
    moves: lay chip f4
    expect: { legal: ['lay boat g4,h4,i4'], illegal: ['lay boat h4,i4,j4'] }
