name: Chess with hoppers
extends: chess
pieces:
  grasshopper: { symbol: G, value: 2, moves: { hop: all, max: 1 } }
  cannon:
    symbol: C
    value: 4
    moves:
      roll: { slide: orthogonal, to: empty }
      fire: { hop: orthogonal, to: enemy }
setup:
  board: rgbqkbcr/pppppppp/8/8/8/8/PPPPPPPP/RGBQKBCR
