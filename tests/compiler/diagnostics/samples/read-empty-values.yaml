extends: ../support/base.yaml
score:
#~~~~ empty-value: `null` to remove
use:
  check:
# ^^^^^ empty-value: `{}`
actions:
  place:
    do:
      - again
      -
#     ^ empty-value
