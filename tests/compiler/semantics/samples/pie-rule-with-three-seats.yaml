extends: y
seats: [black, white, red]
pieces: { stone: { symbol: [B, W, R] } }
options: { swap: { default: true } }
examples:
  only_the_second_seat_swaps:
    moves: a1; swap
    expect: { illegal: [swap] }
