name: Hex loops
about: Lay tiles from an open hand so that the colours match. A closed loop of your colour wins, or else the longest line.
seats: [red, blue]
topology: { type: hex, grows: true }
pieces:
  knots: { symbol: K, sides: [scarlet, scarlet, azure, azure, yellow, yellow], turns: true }
  bridge: { sides: [scarlet, azure, azure, scarlet, yellow, yellow], turns: true }
  weave: { sides: [scarlet, azure, scarlet, azure, yellow, yellow], turns: true }
  braid: { sides: [azure, scarlet, yellow, azure, yellow, scarlet], turns: true }
state: { hand: { per: [seat, kind], range: 0..3, initial: 3 } }
define:
  colour: if me.index == 0 then scarlet else azure
actions:
  lay:
    choose:
      tile: kinds where hand[me][it] > 0
      at: empty
      facing: facings(tile, at)
    do: ['hand[me][tile] -= 1', 'lay(tile, at, facing)']
score: 100 * count_complete(colour) + max(c in occupied, count(group(c, colour)))
end:
  done: { when: 'stuck or count_complete(scarlet) + count_complete(azure) > 0', win: highest score }
examples:
  opening: { expect: { actions: 24 } }
  three_tight_bends_close_a_loop:
    position: 0,0:K>K>>> r
    moves: lay knots 0,1 5
    expect: { ending: done, winners: [red] }
look: { features: { scarlet: red, azure: water } }
