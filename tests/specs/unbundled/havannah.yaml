name: Havannah
seats: [white, black]
topology: { type: hex, shape: hexagonal, radius: 7 }
frame: shared
pieces:
  stone: { symbol: S }
define:
  side_of(c): if c.q == 7 then 0 else if c.q == -7 then 1 else if c.r == 7 then 2 else if c.r == -7 then 3 else if c.q + c.r == 7 then 4 else 5
  shut_in(c, wall): not any(group(c, cells - wall) and edge)
actions:
  place:
    choose: { to: empty }
    do: put(stone, to)
end:
  bridge:
    when: count(group(last.to) and corners) >= 2
    win: mover
  fork:
    when: count(each(c in group(last.to) and (edge - corners), side_of(c))) >= 3
    win: mover
  ring:
    when: count(neighbours(last.to) and pieces(mover)) >= 2 and any(n in neighbours(last.to), shut_in(n, pieces(mover) - n) and n not in edge)
    win: mover
  full: { when: stuck, draw: true }
examples:
  six_round_one:
    moves: place 1,0; place 5,0; place 0,1; place 5,1; place -1,1; place 5,-1; place -1,0; place 5,-2; place 0,-1; place 5,-3; place 1,-1
    expect: { ending: ring, winners: [white] }
  two_corners:
    moves: place 7,0; place 0,0; place 7,-1; place 0,2; place 7,-2; place 0,4; place 7,-3; place 0,-2; place 7,-4; place 0,-4; place 7,-5; place 2,0; place 7,-6; place -2,0; place 7,-7
    expect: { ending: bridge, winners: [white] }
