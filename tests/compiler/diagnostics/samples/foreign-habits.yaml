extends: ../support/base.yaml
pieces:
  walker:
    moves:
      double: { from: rank(3) }
#     ^^^^^^ missing-choice: replaces an inherited one whole
actions:
  wait:
    let: { own: friend }
#   ^^^ unknown-key: under `define`
    choose:
      goal: if any(empty) then 1 else none
#                                     ^^^^ wrong-type: [] for a set with no numbers
    do:
      - repeat: 9
#       ^^^^^^ unknown-key: `for: i in 1..3`
        do: again
      - let: x = 1
#       ^^^ unknown-key: with no colon
