extends: ../support/base.yaml
end:
  early: { when: total[me] > 3, win: me }
#                     ^ bracket-in-flow
