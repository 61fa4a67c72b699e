extends: ../support/base.yaml
actions:
  place:
    do:
      - total = 1
        - again
#       ^ joined-line
