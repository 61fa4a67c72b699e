extends: chess
actions:
  move:
    do:
      if: to in enemy
      then: capture(to)
      else: move(from, to)
examples:
  is_no_fault:
    position: '1r2k3/P7/8/8/8/8/8/4K3 w - - 0 1'
    expect: { legal: [move e1 e2] }
