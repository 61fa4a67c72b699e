name: Towers
about: Up to five pieces are carried in a line, and at least one is left on each cell. Nothing climbs a wall. A road of flats wins.
seats: [white, black]
topology: { type: grid, rows: 5, cols: 5 }
stacks: true
pieces: { flat: { symbol: F }, wall: { symbol: W } }
state:
  left: { per: seat, range: 0..21, initial: 21 }
  hand_at: { type: cell, lasts: turn }
  heading: { type: direction, lasts: turn }
  carried: { range: 0..5, lasts: turn }
  turns: { range: 0..300 }
define:
  is_open(c): c != none and c.kind != wall
  carry(a, b, n):
    - stack(a, b, n)
    - if: n > 1 and is_open(step(b, heading))
      then: [hand_at = b, carried = n, again]
  spans(g): any(g and rank(1)) and any(g and rank(5)) or any(g and file(1)) and any(g and file(5))
  has_road(s): any(c in pieces(s, flat), spans(group(c, pieces(s, flat))))
actions:
  place:
    if: hand_at == none and left[me] > 0
    choose: { at: empty, piece: kinds }
    do: ['left[me] -= 1', 'put(piece, at)']
  move:
    if: hand_at == none
    choose: { from: friend, to: neighbours(from) where is_open(it), count: '1..min(5, height(from))' }
    do: ['heading = first(orthogonal where step(from, it) == to)', 'carry(from, to, count)']
  go_on:
    if: hand_at != none
    choose: { count: 0..carried - 1 }
    do: carry(hand_at, step(hand_at, heading), count)
on: { turn_end: turns += 1 }
end:
  road: { when: 'hand_at == none and any(s in seats, has_road(s))', win: seats where has_road(it) }
  time: { when: turns == 300 or stuck, draw: true }
examples:
  pieces_are_left_on_the_way:
    position: 5/5/5/5/{fFfF}f3 w
    moves: move a1 b1 3; go_on 1
    expect: { position: '5/5/5/5/f{fFf}F2 b turns=1' }
