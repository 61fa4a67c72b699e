extends: ../support/base.yaml
look:
  ? [a, b]
#   ^^^^^^ complex-key
  : red
