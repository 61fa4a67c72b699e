extends: ../support/base.yaml
state:
  trump: { type: suit }
#                ^^^^ unknown-name: `values`
