extends: ../support/base.yaml
invariants:
  single: 'cell(''a1'') in empty && stuck'
#                                ^^ foreign-operator
  double: "cell(\"a1\") in \u0065mpty\t&& stuck"
#                                      ^^ foreign-operator
  plain: total > 1
    and stuck && stuck
#             ^^ foreign-operator
  folded: >- # The header may have a comment.
    total > 1

      and stuck && stuck
#               ^^ foreign-operator
  literal: |
    total > 1 and
    stuck && stuck
#         ^^ foreign-operator
