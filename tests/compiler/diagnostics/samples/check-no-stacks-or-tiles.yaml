extends: ../support/base.yaml
invariants:
  low: height(a1) < 2
#      ^^^^^^^^^^ not-declared: stacks
  snug: fits(stone, a1)
#       ^^^^^^^^^^^^^^^ not-declared: sides
