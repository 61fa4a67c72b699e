extends: ../support/base.yaml
seats: [red, green, blue]
score: count(pieces(rival))
#                   ^^^^^ no-single-rival
