extends: ../support/base.yaml
topology: { type: gird }
#                 ^^^^ unknown-name: "grid"
