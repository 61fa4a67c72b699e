extends: ../support/base.yaml
revision: 0
#         ^ bad-value: at least 1
frame: mirorr
#      ^^^^^^ unknown-value: Did you mean `mirror`?
score: { total: 1 }
#      ^^^^^^^^^^^^ wrong-shape: an expression
actions:
  place:
    priority: high
#             ^^^^ wrong-shape: a whole number
    free: yes
#         ^^^ wrong-shape: `true` or `false`
  wait:
    priority: '0'
    free: 'false'
