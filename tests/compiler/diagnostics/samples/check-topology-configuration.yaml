extends: ../support/base.yaml
topology: { rows: 100000, layuot: cells }
#                 ^^^^^^ bad-value: limit
#                         ^^^^^^ unknown-key: `layout`
