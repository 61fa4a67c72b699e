extends: ../support/base.yaml
state:
  more: { type: cell }
# odd-space: U+00A0
