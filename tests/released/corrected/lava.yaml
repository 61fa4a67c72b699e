name: Lava
extends: chess
amend:
  move:
    if: to not in [g1, d6]
