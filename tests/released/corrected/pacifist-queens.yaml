name: Pacifist queens
extends: chess
amend:
  move:
    if: not (from.kind == queen and to in enemy)
