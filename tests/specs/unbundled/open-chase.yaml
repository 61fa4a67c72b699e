name: Open chase
about: Riders, leapers and jumpers on a board with no edge, with check.
seats: [white, black]
topology: { type: grid, grows: true }
pieces:
  king: { symbol: K, moves: { step: all } }
  rook: { symbol: R, moves: { slide: orthogonal } }
  knight: { symbol: N, moves: { leap: [1, 2] } }
  man: { symbol: M, moves: { walk: { step: forward, to: empty }, take: { jump: forward_diagonal } } }
state:
  trodden: { type: set of cell }
  turns: { range: 0..80, compared: false }
setup:
  board: |
    n k r
    . m .
    . . .
    . M .
    R K N
amend: { move: { do: 'trodden = from or (if piece == man then passed else [])' } }
on: { turn_end: turns += 1 }
use: { check: { royal: king }, repetition: {} }
end:
  time: { when: turns == 80, draw: true }
examples:
  a_leap_clears_the_margin:
    expect: { legal: ['move 1,-2 3,-3', 'move 0,-1 0,0'] }
  a_slide_crosses_any_gap:
    position: 0,0:R/60,0:n/0,-1:K/9,9:k w
    expect: { legal: ['move 0,0 60,0', 'move 0,0 -1,0'], illegal: ['move 0,0 61,0'] }
  a_far_rook_gives_check:
    position: 0,0:K/50,1:r/9,9:k w
    expect: { legal: ['move 0,0 1,0'], illegal: ['move 0,0 0,1'] }
  a_jump_takes:
    position: 0,0:M/1,1:n/5,0:K/9,9:k w
    moves: move 0,0 2,2
    expect: { board: { '1,1': none, '2,2': M } }
