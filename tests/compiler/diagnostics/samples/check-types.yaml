extends: ../support/base.yaml
use:
  tally: { module: ../support/tally.yaml, limit: stone }
#                                                ^^^^^ wrong-type
invariants:
  sum: total + a1 > 0
#              ^^ wrong-type
  not_a_condition: total
#                  ^^^^^ wrong-type
  too_many: abs(1, 2) > 0
#           ^^^^^^^^^ wrong-arguments
  not_callable: total(1) > 0
#               ^^^^^ wrong-use
