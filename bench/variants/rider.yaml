name: Chess with nightriders
extends: chess
pieces:
  nightrider: { symbol: S, value: 5, moves: { ride: [1, 2] } }
setup:
  board: rsbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RSBQKBNR
