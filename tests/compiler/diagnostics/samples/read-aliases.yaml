extends: ../support/base.yaml
examples:
  light: &pale { expect: { over: false } }
  dark: *pael
#       ^^^^^ unknown-alias: Did you mean `pale`?
  edge:
    <<: 3
#   ^^ bad-merge
  loop: { moves: &loop [*loop] }
#                       ^^^^^ unknown-alias
