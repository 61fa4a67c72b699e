extends: ../support/base.yaml
state:
  stock: { per: 1..3, range: 0..9 }
notation:
  fields:
    bare: { counts: 1..3 }
#   ^^^^ bad-value: what to count
    long:
      counts: 1..4
      plus: stock[it]
#           ^^^^^^^^^ bad-value: no such entry
    sum:
      counts: 1..3
      plus: stock[it] + 1
#           ^^^^^^^^^^^^^ bad-value: entry of a number variable
