name: Herds
about: After Arimaa. A turn is four steps. A stronger beast freezes a lone neighbour or pushes it, and a lone beast on a trap is lost.
seats: [gold, silver]
topology: { type: grid, rows: 8, cols: 8 }
endless: true
regions:
  traps: { cells: [c3, f3, c6, f6], absolute: true }
pieces:
  hare: { symbol: R, value: 1, moves: { step: [forward, sideways], to: empty } }
  hound: { symbol: D, value: 2, moves: { step: orthogonal, to: empty } }
  ox: { symbol: O, value: 3, moves: { step: orthogonal, to: empty } }
  mammoth: { symbol: E, value: 4, moves: { step: orthogonal, to: empty } }
setup:
  board: rrrrrrrr/ddoeoodd/8/8/8/8/DDOOEODD/RRRRRRRR
state:
  steps: { range: 0..4, lasts: turn }
define:
  is_alone(c): not any(neighbours(c) and pieces(c.owner))
  is_frozen(c): is_alone(c) and any(n in neighbours(c) and enemy, n.value > c.value)
  spend(n):
    - capture(traps and occupied where is_alone(it))
    - steps += n
    - if: steps < 4
      then: again
amend:
  move:
    if: not is_frozen(from)
    do: spend(1)
actions:
  push:
    if: steps <= 2
    choose:
      from: friend where not is_frozen(it)
      to: neighbours(from) and enemy where it.value < from.value
      onto: neighbours(to) and empty
    do: ['move(to, onto)', 'move(from, to)', spend(2)]
  stop: { if: steps > 0 }
end:
  goal:
    when: any(s in seats, any(pieces(s, hare) and rank(8, s)))
    win: seats where any(pieces(it, hare) and rank(8, it))
  blocked: { when: 'not any(pieces(me, hare)) or stuck', lose: me }
