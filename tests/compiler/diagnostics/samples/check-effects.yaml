extends: ../support/base.yaml
actions:
  place:
    if: put(stone, a1)
#       ^^^ effect-in-expression
    do:
      - total == 1
#       ^^^^^^^^^^ unused-value
      - me = white
#       ^^ not-assignable
define:
  partial:
# ^^^^^^^ missing-return
    - if: total > 1
      then: return 1
