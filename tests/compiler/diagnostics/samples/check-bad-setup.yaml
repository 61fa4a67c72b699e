extends: ../support/base.yaml
setup:
  board: S2/3/2Q
#        ^^^^^^^ bad-setup
