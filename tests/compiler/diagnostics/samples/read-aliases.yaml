extends: ../support/base.yaml
look:
  light: &pale { fill: white }
  dark: *pael
#       ^^^^^ unknown-alias: Did you mean `pale`?
  edge:
    <<: 3
#   ^^ bad-merge
  loop: &loop [*loop]
#              ^^^^^ unknown-alias
