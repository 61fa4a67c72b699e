extends: ../support/base.yaml
actions:
  place:
    do: [put(stone, to), again]
#        ^^^^^^^^^^^^^^ split-at-comma: block style
end:
  early: { when: max(total, 1) > 3, win: me }
#                ^^^^^^^^^^^^^^^^^ split-at-comma
  late: { when: total > 4, reason: Too many, far too many, draw: true }
#                                  ^^^^^^^^^^^^^^^^^^^^^^ split-at-comma
