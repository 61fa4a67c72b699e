extends: ../support/base.yaml
end:
  early:
    when: total = 3
#         ^^^^^^^^^ wrong-use: ==
    win: me
