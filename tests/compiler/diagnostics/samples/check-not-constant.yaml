extends: ../support/base.yaml
state:
  more: { range: 0..9, initial: total }
#                               ^^^^^ not-constant
