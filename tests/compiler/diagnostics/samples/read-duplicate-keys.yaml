extends: ../support/base.yaml
define:
  one: 1
score: one + two
define:
#~~~~~ duplicate-key: given twice
  two: 2
