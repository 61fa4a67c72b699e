extends: ../support/base.yaml
use:
  one: { module: ../support/tally.yaml, limit: 1 }
  two: { module: ../support/tally.yaml, limit: 2 }
define:
  ceiling: 3
# ^^^^^^^ ambiguous-override: `one.ceiling` or `two.ceiling`
  one.cieling: 3
# ^^^^^^^^^^^ unknown-override: Did you mean `one.ceiling`?
  half(n): n / 2
  half(m): m / 2
# ^^^^^^^ duplicate-name
