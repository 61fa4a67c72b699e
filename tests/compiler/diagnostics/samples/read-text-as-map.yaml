extends: ../support/base.yaml
voice:
  capture: {seat}
#          ^^^^^^ read-as-map: double quotes
pieces:
  stone: { symbol:S }
#        ^^^^^^^^^^^^ read-as-map: a space after the colon
