extends: ../support/base.yaml
seats: 17
#      ^^ over-limit: 16
