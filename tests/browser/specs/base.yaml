name: Dash
about: The first runner on the far rank wins.
seats: [red, blue]
topology: { type: grid, rows: 4, cols: 3 }
regions:
  goal: rank(4)
pieces:
  runner:
    symbol: R
    moves: { slide: forward, to: empty }
setup:
  board: 2r/3/3/R2
end:
  home:
    when: as_seat(mover, any(friend and goal))
    win: mover
