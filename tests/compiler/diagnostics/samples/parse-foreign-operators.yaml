extends: ../support/base.yaml
invariants:
  both: total > 1 && total < 3
#                 ^^ foreign-operator: Write `and`.
  either: total > 1 || stuck
#                   ^^ foreign-operator: Write `or`.
  neither: total > 1 and !stuck
#                        ^ foreign-operator: Write `not`.
  bar: stuck | stuck
#            ^ foreign-operator: Write `or`.
  strict: total === 1
#               ^^^ foreign-operator: Write `==`.
  backwards: total => 1
#                  ^^ foreign-operator: Write `>=`.
  typeset: total ≤ 1
#                ^ foreign-operator: Write `<=`.
  shouted: stuck AND stuck
#                ^^^ unexpected-token: Write `and`.
  english: friend is empty
#                 ^^ unexpected-token: not any
  chained: 1 < total < 3
#                    ^ chained-comparison
  single: (total = 1)
#                ^ misplaced-assignment: Write `==`
  filtered: cells where it = a1
#                          ^ misplaced-assignment
