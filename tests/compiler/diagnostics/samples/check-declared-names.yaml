extends: ../support/base.yaml
state:
  half-moves: { range: 0..9 }
# ^^^^^^^^^^ bad-name
  count_only: { per: seat }
# ^^^^^^^^^^ missing-key: range
define:
  total: 3
# ^^^^^ name-clash
