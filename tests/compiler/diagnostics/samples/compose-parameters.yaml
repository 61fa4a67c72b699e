extends: ../support/base.yaml
use:
  misspelt: { module: ../support/tally.yaml, limt: 3 }
#                                            ^^^^ unknown-parameter: Did you mean `limit`?
  lacking: { module: ../support/tally.yaml }
# ^^^^^^^ missing-parameter: The most points.
