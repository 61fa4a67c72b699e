name: Small war
about: A test's game
seats: [white, black]
params:
  size: 4
options:
  limit: { default: 30, range: 1..99 }
  komi: { default: 0.5, range: -9..9 }
  fast: { default: false }
topology:
  type: grid
  rows: params.size
  cols: 4
  holes: [d2]
regions:
  camp: [a1, b1]
dice:
  die: { faces: [1, 2, 3], weights: [1, 1, 2] }
pieces:
  king: { symbol: K, value: 9, moves: { step: all } }
  horse:
    symbol: N
    value: 3
    moves:
      leap: [1, 2]
  rook:
    symbol: R
    value: 5
    moves:
      slide: orthogonal
      max: 2
state:
  count_up: { range: 0..99, initial: 2 }
use:
  check: { royal: king }
  repetition: { times: 3 }
setup:
  board: |
    r n k .
    . . . .
    . . .
    R N K .
actions:
  move:
    priority: 1
on:
  turn_end: count_up = min(count_up + roll(die), 99)
end:
  home:
    when: any(pieces(mover, horse) and camp(me)) or c3.kind == king
    win: mover
    reason: The horse is home.
  long:
    when: count_up >= options.limit
    draw: true
examples:
  opening:
    moves: b1 c3
    rolls: [2]
    expect:
      turn: black
      board: { c3: N }
      variables: { count_up: 4 }
      actions: 9
