extends: ../support/base.yaml
options:
  rate: { default: 0.5, values: [0.5, 1] }
actions:
  trade:
    do:
      - let share = total * options.rate
      - ask: { n: 1..2 }
#       ^^^ decimal-across-question
        if: n > share
