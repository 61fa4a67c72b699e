extends: ../support/base.yaml
actions:
  complain:
    free: true
    do:
      ask: { loudly: [true, false] }
#     ^^^ misplaced-question
end:
  full:
    do:
      ask: { cheer: [true, false] }
#     ^^^ misplaced-question
