extends: ../support/base.yaml
titel: No key is near this one.
#~~~~ unknown-key
invarients: {}
#~~~~~~~~~ unknown-key: Did you mean `invariants`?
pieces:
  stone: { symbl: S }
#          ^^^^^ unknown-key: Did you mean `symbol`?
  runner: { symbol: R, moves: { slied: orthogonal } }
#                               ^^^^^ unknown-key: Did you mean `slide`?
actions:
  place:
    do:
      - if: stuck
        than: again
#       ^^^^ unknown-key: Did you mean `then`?
      - if: stuck
        then: again
        elif: stuck
#       ^^^^ unknown-key: Write `else`
      - whlie: stuck
#       ^^^^^ unknown-key: Did you mean `while`?
        do: again
      - for: c in cells
#       ^^^^^^^^^^^^^^^ missing-key: `do`
