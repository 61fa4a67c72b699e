extends: ../support/base.yaml
payoff: score
#       ^^^^^ missing-key
