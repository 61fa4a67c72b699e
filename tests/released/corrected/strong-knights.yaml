name: Strong knights
extends: chess
pieces:
  knight: { moves: { betza: QN } }
