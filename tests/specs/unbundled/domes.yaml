name: Domes
about: A worker steps at most one level up, and then builds beside itself. The third level wins.
seats: [white, black]
topology: { type: grid, rows: 5, cols: 5 }
stacks: 5
pieces:
  worker: { symbol: W }
  block: { symbol: B, neutral: true }
  dome: { symbol: D, neutral: true }
state: { moved: { type: cell, lasts: turn } }
setup: { board: 5/1w1w1/5/1W1W1/5 }
define:
  level(c): height(c, block)
  free(c): c.kind != worker and c.kind != dome
actions:
  move:
    if: moved == none
    choose:
      from: friend
      to: neighbours(from, all) where free(it) and level(it) <= level(from) + 1
    do: ['stack(from, to, 1)', moved = to, again]
  build:
    choose: { at: 'neighbours(moved, all) where free(it)' }
    do: stack(if level(at) == 3 then dome else block, at)
end:
  top: { when: moved != none and level(moved) == 3, win: mover }
  stuck: { when: stuck, lose: me }
examples:
  a_dome_tops_three_blocks_and_has_no_owner:
    position: 4w/5/5/2{BBB}2/W4 w
    moves: move a1 b1; build c2
    expect: { position: '4w/5/5/2{BBBD}2/1W3 b' }
  a_worker_climbs_one_level:
    position: 4w/5/5/{BBB}D3/{BW}{BB}3 w
    expect: { actions: [move a1 b1] }
