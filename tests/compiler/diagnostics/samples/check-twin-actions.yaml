extends: ../support/base.yaml
actions:
  add: { do: total += 1 }
  rest: { if: phase != main }
  wait: { if: total < 3 }
  stop: { if: total < 3 }
  halt: {}
  pause: { as: halt }
# ^^^^^ twin-actions
phases:
  main:
    actions:
      add: { do: total += 2 }
#     ^^^ twin-actions: if: phase != main
      rest: {}
      wait: { if: total >= 3 }
      stop: { if: total > 1 }
      place: { choose: { n: 1..2 } }
