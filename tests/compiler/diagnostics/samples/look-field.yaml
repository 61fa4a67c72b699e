extends: ../support/base.yaml
state:
  height: { per: piece, range: 0..9 }
look:
  variables:
    height: figure
#   ^^^^^^ bad-look: look.pieces
