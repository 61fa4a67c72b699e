name: Lasca
about: Columns move whole. A jump takes the top piece of a column, and puts it under the jumper.
seats: [white, black]
topology: { type: grid, rows: 7, cols: 7 }
stacks: true
pieces:
  man: { symbol: M }
state:
  officer: { per: piece, type: boolean }
  jumper: { type: cell, lasts: turn }
setup: { board: m1m1m1m/1m1m1m1/m1m1m1m/7/M1M1M1M/1M1M1M1/M1M1M1M }
define:
  ways(c): if c.officer then diagonal else forward_diagonal
  jumps(c): ways(c) where step(c, it) in enemy and step(c, it, 2) in empty
  crown(c): { if: c.own_rank == 7, then: c.officer = true }
actions:
  move:
    choose: { from: friend, to: 'each(d in ways(from), step(from, d)) and empty' }
    do: ['move(from, to)', crown(to)]
  jump:
    priority: 1
    choose:
      { from: friend where jumper == none or it == jumper, to: 'each(d in jumps(from), step(from, d, 2))' }
    do:
      - let over = first(between(from, to))
      - move(from, to)
      - stack_under(over, to, 1)
      - if: any(jumps(to))
        then: [jumper = to, again]
      - crown(to)
use: { repetition: {} }
end: { no_move: { when: stuck, lose: me } }
examples:
  a_prisoner_keeps_its_rank:
    position: 6m/7/7/7/7/1{Mm}5/{mM}6 w officer[b2]=true
    moves: jump a1 c3
    expect: { position: '6m/7/7/7/2{mmM}4/1M5/7 b buried_officer[c3][1]=true' }
