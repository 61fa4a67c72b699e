extends: ../support/base.yaml
dice:
  die: { visible: everyone }
# ^^^ missing-key: `faces`
actions:
  place:
    choose:
      extra: { optional: true }
#     ^^^^^ missing-key: `from`
