extends: ../support/base.yaml
dice:
  die: { faces: 1..6 }
actions:
  gamble:
# ^^^^^^ chance-in-look-ahead
    do: total = roll(die)
    ensure: total > 1
