extends: ../support/base.yaml
optoins:
#~~~~~~ unknown-key
  bonus: { default: 1, range: 0..9 }
define:
  double(1): 2
#        ^ unexpected-token
  sweep:
    fro: c in friend
#   ^^^ unknown-key: Did you mean `for`?
    do: remove(c)
actions:
  place:
    choose: { to: epmty }
#                 ^^^^^ unknown-name
    do:
      - let gain = options.bonus +
#                                ^ unexpected-end
      - totl[me] = double(gain)
#       ^^^^ unknown-name
invariants:
  placed: last.to != a1
