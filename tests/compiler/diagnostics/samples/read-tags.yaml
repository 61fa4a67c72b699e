extends: ../support/base.yaml
name: !!str Tagged
#     ^^^^^ yaml-tag: Remove the tag
end:
  early:
    when: !stuck
#         ^^^^^^ yaml-tag: Write `not`
    win: me
  late:
    when: ! stuck
#         ^ yaml-tag
    win: me
