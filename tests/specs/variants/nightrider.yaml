name: Nightrider chess
extends: chess
pieces:
  knight: { moves: { ride: [1, 2] } }
