extends: ../support/base.yaml
invariants:
  dangling: total >
#                 ^ unexpected-end: a value
  open: max(total, 1
#                  ^ unexpected-end: `)`
  closed: total > 1)
#                  ^ unexpected-token: bracket
  half: if stuck then true
#                     ^^^^ unexpected-end: needs an `else`
  sentence: stuck.
#                ^ unexpected-end: full stop
  apart: total total
#              ^^^^^ unexpected-token: missing operator
