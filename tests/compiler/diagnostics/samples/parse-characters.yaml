extends: ../support/base.yaml
invariants:
  curly: cell(‘a1’) in empty
#             ^ curly-quote
  pasted: total > 1
#              ^ odd-space
  open: cell('a1) in empty
#            ^ unclosed-string
  priced: total > $1
#                 ^ unexpected-character
  glued: total > 3x
#                ^^ bad-number
  huge: total > 12345678901234567890
#               ^^^^^^^^^^^^^^^^^^^^ bad-number
