extends: ../support/base.yaml
topology: { holes: [b2] }
setup:
  board: 3/1S1/3
#        ^^^^^^^ bad-setup: hole at place 2
