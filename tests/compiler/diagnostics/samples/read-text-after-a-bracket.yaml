extends: ../support/base.yaml
voice:
  capture: {seat} takes the {victim}.
#          ^^^^^^ read-as-map
pieces:
  stone:
    moves:
      path: [empty] north
#           ^^^^^^^ read-as-list: parentheses
