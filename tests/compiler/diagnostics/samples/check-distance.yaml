extends: ../support/base.yaml
topology: { rows: 21, cols: 21 }
invariants:
  relative: distance(a1, a2, forward) > 0
#                            ^^^^^^^ bad-value
  paired: distance(last.to, last.to) >= 0
#         ^^^^^^^^^^^^^^^^^^^^^^^^^^ bad-value
