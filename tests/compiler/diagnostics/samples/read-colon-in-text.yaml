extends: ../support/base.yaml
about: Aim: three in a row.
#      ^ yaml-syntax: double quotes
