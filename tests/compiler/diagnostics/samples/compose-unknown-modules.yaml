extends: ../support/base.yaml
use:
  repetiton: {}
# ^^^^^^^^^ unknown-module: Did you mean `repetition`?
  notes: { module: ../notes.txt }
#                  ^^^^^^^^^^^^ bad-path
  ./mine.yaml: {}
# ^^^^^^^^^^^ bad-module-key
score: a_name_that_one_of_them_may_define
