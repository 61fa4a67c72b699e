extends: ../support/base.yaml
dice:
  blank: { faces: [] }
#                 ^^ bad-value: at least 1 item
  backwards: { faces: 6..1 }
#                     ^^^^ bad-value: a die's faces
  loaded: { faces: 1..3, weights: [1, 2] }
#                                 ^^^^^^ bad-value: each of the 3 faces
