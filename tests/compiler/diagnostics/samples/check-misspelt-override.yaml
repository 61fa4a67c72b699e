extends: ../support/base.yaml
topology: { rowz: 4 }
#           ^^^^ unknown-key: Did you mean `rows`
