extends: ../support/base.yaml
state:
  trump: { type: suit }
#                ^^^^ unknown-value: `values`
