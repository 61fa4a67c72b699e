name: King of the hill
extends: chess
use:
  dead-material: null
end:
  hill:
    when: any(pieces(mover, king) and centre)
    win: mover
