extends: ../support/base.yaml
params: { size: 4 }
topology:
  rows: params.size * 2 + 1
#       ^^^^^^^^^^^^^^^^^^^ bad-value: arithmetic
