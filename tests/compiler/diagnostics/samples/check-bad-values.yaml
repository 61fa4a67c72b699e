extends: ../support/base.yaml
options:
  size: { default: 7, values: [1, 2] }
#                  ^ bad-value: not allowed
pieces:
  twin: { symbol: S }
#                 ^ bad-value: already the symbol of stone
  idle: {}
