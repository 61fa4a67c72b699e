extends: ../support/base.yaml
use:
  one: { module: ../support/tally.yaml, limit: 1 }
  two: { module: ../support/tally.yaml, limit: 2 }
score: one.ceiling + ceiling
#                    ^^^^^^^ ambiguous-name: one.ceiling or two.ceiling
