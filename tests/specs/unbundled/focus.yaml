name: Focus
about: A stack moves as far as the number of pieces taken from it. Pieces fall out of the bottom of any stack over five.
seats: [red, green]
topology: { type: grid, rows: 6, cols: 6 }
stacks: 10
pieces: { man: { symbol: M } }
state:
  reserve: { per: [seat, kind], range: 0..18 }
  turns: { range: 0..200 }
setup: { board: MMmmMM/mmMMmm/MMmmMM/mmMMmm/MMmmMM/mmMMmm }
define:
  trim(c):
    while: height(c) > 5
    do:
      if: owner_at(c, 1) == me
      then: ['reserve[me][man] += 1', 'remove(c, 1)']
      else: capture(c, 1)
actions:
  move:
    choose:
      from: friend
      count: 1..height(from)
      to: each(d in orthogonal, step(from, d, count))
    do: ['stack(from, to, count)', trim(to)]
  drop:
    choose: { piece: 'kinds where reserve[me][it] > 0', at: cells }
    do: ['reserve[me][piece] -= 1', 'stack(piece, at)', trim(at)]
on: { turn_end: turns += 1 }
score: sum(c in friend, height(c))
end:
  no_move: { when: stuck, lose: me }
  time: { when: turns == 200, win: highest score }
examples:
  part_of_a_stack_moves:
    position: 6/6/6/6/6/{mMM}1m3 r
    moves: move a1 2 c1
    expect: { position: '6/6/6/6/6/m1{mMM}3 g turns=1' }
  the_bottom_falls_out:
    position: 5m/6/6/6/6/{MM}1{MmMmm}3 r
    moves: move a1 2 c1
    expect: { position: '5m/6/6/6/6/2{MmmMM}3 g reserve=1+0 turns=1' }
